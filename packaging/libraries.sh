# shellcheck shell=bash disable=SC2154 # common.sh and the package's own script set the variables.
# The libraries of the packages for Linux and Windows, and those of the page. Debian's own builds
# bring dozens of other libraries with them, so small ones are built here from Debian's sources.
#
# SDL and OpenAL Soft are shared libraries, which a player may replace. The rest are static.
# Set `system` and `toolchain` before sourcing this.

# A released suite keeps its versions: Debian 13 has SFML 2.6.2, SDL 2.32 and OpenAL Soft 1.24.
suite=trixie
sources=$tools/sources-$suite
libraries=$tools/libraries-$system

# Each source package, and the files in it that hold its notices.
declare -A notices_of=(
    [cli11]=LICENSE
    [enet]=LICENSE
    [flac]=COPYING.Xiph
    [fmtlib]=LICENSE.rst
    [freetype]=docs/FTL.TXT
    [libogg]=COPYING
    [libsdl2]="LICENSE.txt src/hidapi/LICENSE-orig.txt"
    [libsfml]=license.md
    [libstb]=LICENSE
    [libvorbis]=COPYING
    [libzip]=LICENSE
    [miniupnpc]=LICENSE
    [nlohmann-json3]=LICENSE.MIT
    [openal-soft]="COPYING BSD-3Clause LICENSE-pffft"
    [utfcpp]=LICENSE
    [zlib]=LICENSE
)

# Takes a source package, and the folder that it has just been unpacked into.
mend_source() {
    case $1 in
    libsfml)
        # Debian takes the headers of stb and of Vulkan out of SFML. SDL has a copy of Vulkan's.
        ln -s ../../../libstb "$2/extlibs/headers/stb_image"
        ln -s ../../../libsdl2/src/video/khronos/{vulkan,vk_video} "$2/extlibs/headers"
        # The CMake package of a static SFML 2.6.2 names a target for OpenAL that it does not define.
        # It also spells OpenGL's library in a way that only the file system of Windows would find.
        sed -i -e 's/sfml_bind_dependency(TARGET OpenAL .*/find_package(OpenAL REQUIRED CONFIG)/' \
            -e 's/"OpenGL32"/"opengl32"/' "$2/cmake/SFMLConfigDependencies.cmake.in"
        ;;
    zlib) cp packaging/zlib.cmake "$2/CMakeLists.txt" ;;
    esac
}

# Downloads and unpacks those of the named source packages that are missing. Each appears under its
# name only once it is whole.
fetch_sources() {
    local partial=$sources.partial name missing=()
    for name in "$@"; do
        [ -d "$sources/$name" ] || missing+=("$name")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    from_debian xz-utils debian-archive-keyring
    say "fetching the sources of ${missing[*]}"
    rm -rf "$partial"
    mkdir -p "$partial" "$sources"
    apt_get_in deb-src $suite update
    (cd "$partial" && apt_get_in deb-src $suite source --download-only --tar-only "${missing[@]}")
    for name in "${missing[@]}"; do
        mkdir "$partial/$name"
        tar -xf "$partial/$name"_*.orig.tar.*[z2] -C "$partial/$name" --strip-components=1
        mend_source "$name" "$partial/$name"
        mv "$partial/$name"_*.orig.tar.* "$partial/$name" "$sources"
    done
    rm -rf "$partial"
}

# Takes a source package and CMake's arguments. Does nothing if it was last built with the same ones.
build_library() {
    local name=$1 stamp=$libraries/built/$1 build=$libraries/building
    shift
    [ "$(cat "$stamp" 2>/dev/null)" != "$suite $*" ] || return 0
    say "building $name"
    rm -rf "$build"
    mkdir -p "$build" "$libraries/built"
    {
        cmake -S "$sources/$name" -B "$build" -G Ninja --toolchain "$toolchain" \
            -DCMAKE_FIND_ROOT_PATH="$libraries" -DCMAKE_INSTALL_PREFIX="$libraries" \
            -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
            -DBUILD_TESTING=OFF "$@" &&
            cmake --build "$build" --parallel "$jobs" &&
            cmake --install "$build"
    } >"$build/log" 2>&1 || { cat "$build/log" >&2 && fail "could not build $name"; }
    rm -rf "$build"
    echo "$suite $*" >"$stamp"
}

# Takes CMake's arguments for this system. The game uses SDL only for gamepads.
build_sdl() {
    build_library libsdl2 -DSDL_SHARED=ON -DSDL_STATIC=OFF -DSDL_TEST=OFF -DSDL_RPATH=OFF \
        -DSDL_{AUDIO,RENDER,OPENGL,OPENGLES,VULKAN,HIDAPI_LIBUSB}=OFF "$@"
}

# Takes CMake's arguments for this system. The game plays one stereo stream.
build_openal() {
    build_library openal-soft -DCMAKE_BUILD_TYPE=MinSizeRel \
        -DALSOFT_{UTILS,EXAMPLES,EAX,EMBED_HRTF_DATA,UPDATE_BUILD_VERSION}=OFF "$@"
}

# It needs OpenAL Soft to have been built.
build_sfml() {
    # SFML does not build without these four. But the game reads no font or sound file, so the
    # linker takes nothing from them, and they need no optimising.
    local quickly=-DCMAKE_BUILD_TYPE=None
    build_library libogg $quickly -DINSTALL_DOCS=OFF
    build_library libvorbis $quickly
    build_library flac $quickly -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF \
        -DWITH_{ASM,FORTIFY_SOURCE,STACK_PROTECTOR}=OFF
    build_library freetype $quickly -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON

    build_library libsfml -DSFML_USE_SYSTEM_DEPS=ON -DSFML_BUILD_NETWORK=OFF
}

# The game reads only stored and deflated files, with no password.
build_libzip() {
    build_library zlib -DCMAKE_BUILD_TYPE=MinSizeRel
    build_library libzip -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF \
        -DENABLE_{BZIP2,LZMA,ZSTD,COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
}

build_small_libraries() {
    build_library cli11 -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF
    build_library enet
    build_library fmtlib -DFMT_{TEST,DOC}=OFF
    build_library miniupnpc -DUPNPC_BUILD_{SHARED,TESTS,SAMPLE}=OFF
    build_library nlohmann-json3 -DJSON_BuildTests=OFF
    build_library utfcpp
    build_libzip
}

# Fills a folder with every library's notices. The LGPL also asks for OpenAL Soft's source.
copy_notices() {
    local folder=$1 name file
    for name in "${!notices_of[@]}"; do
        for file in ${notices_of[$name]}; do
            install -D -m 644 -t "$folder/$name" "$sources/$name/$file"
        done
    done
    cp "$sources"/openal-soft_*.orig.tar.* "$folder/openal-soft"
    cp packaging/notices.txt "$folder/README.txt"
}
