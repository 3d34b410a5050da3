# Compiles for old Linux systems too, with the compiler, the glibc and the X11 that packaging/linux
# installs from conda-forge. Nothing of this system's is used.

get_filename_component(conda "${CMAKE_CURRENT_LIST_DIR}/../build-tools/linux-compiler" ABSOLUTE)
set(CMAKE_C_COMPILER "${conda}/bin/x86_64-conda-linux-gnu-gcc")
set(CMAKE_CXX_COMPILER "${conda}/bin/x86_64-conda-linux-gnu-g++")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-static-libgcc -static-libstdc++ -Wl,--as-needed")
# The X11 and udev here only stand in for the player's, so the glibc that they ask for does not matter.
set(CMAKE_EXE_LINKER_FLAGS_INIT "${CMAKE_SHARED_LINKER_FLAGS_INIT} -Wl,--allow-shlib-undefined")

# The compiler looks here by itself only for libraries.
set(CMAKE_C_FLAGS_INIT "-idirafter \"${conda}/include\"")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")

list(APPEND CMAKE_FIND_ROOT_PATH "${conda}" "${conda}/x86_64-conda-linux-gnu/sysroot")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${conda}/lib/pkgconfig")
