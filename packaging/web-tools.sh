# shellcheck shell=bash
# Installs what builds the page, and puts it on the path. Source it from the project's root.

. packaging/common.sh

if ! have emcc; then
    from_conda_forge emscripten emscripten=4.0.9
    # That package brings binaryen 117, which is too old to optimise what its compiler writes.
    from_conda_forge binaryen binaryen=121
    export PATH=$tools/emscripten/bin:$PATH EM_BINARYEN_ROOT=$tools/binaryen
fi

system=web
toolchain=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake
. packaging/libraries.sh

from_debian make cmake ninja-build libfmt-dev nlohmann-json3-dev libutfcpp-dev libstb-dev doctest-dev
fetch_sources libzip zlib
build_libzip
# The other libraries are only headers. They need a folder apart from the system's C library.
ln -sfn /usr/include/{fmt,nlohmann,stb,doctest,utf8*} "$libraries/include"

if [ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]; then
    say "installing the packages of web/package.json"
    npm ci --prefix web --no-audit --no-fund --loglevel=error >&2
fi
