# shellcheck shell=bash disable=SC2154 # common.sh and the package's own script set the variables.
# What the packages for Linux and Windows share: the game's build, and the folder that a player unpacks.
# Set `system` and `toolchain` before sourcing this.

. packaging/libraries.sh

from_debian cmake ninja-build pkgconf

build=$PWD/build-$system
folder=$build/package/rally86-$version

# Builds the game, and lays it out in $folder with the program at the top. Takes CMake's arguments.
lay_out_game() {
    say "building the game"
    # shellcheck disable=SC2086 # The flags are several words.
    cmake -S . -B "$build" -G Ninja --toolchain "$toolchain" --log-level=WARNING \
        -DCMAKE_FIND_ROOT_PATH="$libraries" -DCMAKE_INSTALL_BINDIR=. -DSFML_STATIC_LIBRARIES=ON \
        -DZIP_LIBRARY:STRING="$libraries/lib/libzip.a;$libraries/lib/libz.a" \
        -DRALLY86_TESTS=OFF -DRALLY86_UPNP=ON "$@" ${RALLY86_CMAKE_FLAGS:-} >&2
    cmake --build "$build" --parallel "$jobs" >&2

    rm -rf "$folder"
    cmake --install "$build" --prefix "$folder" --strip >/dev/null
    cp "packaging/start-$system.txt" "$folder/README.txt"
    copy_notices "$folder/notices"
}

# Takes an objdump, a binary that it can read, and the only shared libraries that the binary may need.
check_needs() {
    local objdump=$1 binary=$2 needs library
    shift 2
    needs=$("$objdump" -p "$binary" | sed -nE 's/^\s*(NEEDED|DLL Name:)\s+//p')
    for library in $needs; do
        [[ " ${*,,} " == *" ${library,,} "* ]] ||
            fail "${binary##*/} needs $library, which a player may not have"
    done
}
