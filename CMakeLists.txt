cmake_minimum_required(VERSION 3.22)

# project() runs vcpkg's toolchain, which takes the debug libraries if no kind of build is set.
if(NOT CMAKE_BUILD_TYPE AND NOT DEFINED ENV{CMAKE_BUILD_TYPE})
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
project(rally86 VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Rally & Track: two racing games of 1988, for one to four players")

option(RALLY86_TESTS "Build the tests and the benchmark" ON)
option(RALLY86_UNITY "Compile many files as one, with a precompiled header, which is much faster" ON)
option(RALLY86_WERROR "Treat warnings as errors" OFF)
option(RALLY86_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
set(RALLY86_UPNP AUTO CACHE STRING "Open a router's port with miniupnpc: ON, OFF, or AUTO if it is there")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(WIN32)
  enable_language(RC)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
if(EMSCRIPTEN)
  include(cmake/WebAssembly.cmake)
else()
  include(cmake/Dependencies.cmake)
endif()
include(cmake/FastBuild.cmake)
add_subdirectory(src)
if(NOT EMSCRIPTEN)
  include(cmake/Packaging.cmake)
endif()

if(RALLY86_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
