# Warnings, sanitizers and unity builds, for every target of the project.

if(MSVC)
  add_compile_options(/W4 /utf-8 /bigobj /permissive- $<$<BOOL:${RALLY86_WERROR}>:/WX>)
else()
  add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wdouble-promotion
    $<$<BOOL:${RALLY86_WERROR}>:-Werror>)
endif()

# GCC reports overlaps and uninitialised reads that are not there, inside std::string (version 12)
# and std::optional (12 and 14).
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

# Clang 22 calls __COUNTER__ an extension, and every test uses it.
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  add_compile_options(-Wno-unknown-warning-option -Wno-c2y-extensions)
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
endif()

if(MINGW)
  add_compile_options(-Wa,-mbig-obj)
endif()

# Most of a file's time goes on the standard headers. The files named after `group` are compiled as
# one, and so read them once.
function(unite_files target group)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${RALLY86_UNITY} UNITY_BUILD_MODE GROUP)
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${group})
endfunction()

# Makes a group of each layer and each game, with all its subfolders.
function(unite_folders target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
    cmake_path(RELATIVE_PATH path)
    string(REGEX MATCH "^(games/)?([a-z]+)/" folder "${path}")
    set(group "${CMAKE_MATCH_2}")
    if(path MATCHES "/sockets/") # ENet brings the system's headers with it.
      set(group sockets)
    endif()
    # The headers of Windows, macOS and X11 define names that would spoil the other files.
    if(group AND NOT source MATCHES "_windows|native_|x11_|bench/window")
      unite_files(${target} ${group} ${source})
    endif()
  endforeach()
endfunction()

if(RALLY86_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -UNDEBUG)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
