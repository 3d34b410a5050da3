# What shortens a whole build: above all a precompiled header, unity builds, and less optimisation
# for code that is not hot.

# A library need not wait for those that it links to before it compiles.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# GCC collects its garbage too often for units this large. The value is in KiB.
add_compile_options("$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:--param=ggc-min-heapsize=400000>")

# MinGW's older compilers crash on a precompiled header of this size.
if(RALLY86_UNITY AND NOT MINGW)
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(rally86_precompiled OBJECT "${PROJECT_BINARY_DIR}/precompiled.cpp")
  target_link_libraries(rally86_precompiled PRIVATE nlohmann_json::nlohmann_json fmt::fmt
                        $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
  target_precompile_headers(rally86_precompiled PRIVATE cmake/precompiled.hpp)
endif()

function(use_precompiled_header)
  if(TARGET rally86_precompiled)
    foreach(target IN LISTS ARGN)
      target_precompile_headers(${target} REUSE_FROM rally86_precompiled)
    endforeach()
  endif()
endfunction()

# Menus, files and test cases spend little time in their own code. Despite its name, -Og adds no
# debugging data: it is the quickest level to compile that still inlines small functions. A page
# has to be downloaded, so there the smallest code is best.
function(optimise_lightly)
  if(NOT MSVC)
    foreach(target IN LISTS ARGN)
      target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-Og>>")
    endforeach()
  endif()
endfunction()

# GCC 14 and Clang refuse a precompiled header that was optimised otherwise than the code that uses it.
if(TARGET rally86_precompiled)
  optimise_lightly(rally86_precompiled)
endif()

# The files named after `group` are compiled as one, and so share their templates and headers.
function(unite_files target group)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${RALLY86_UNITY} UNITY_BUILD_MODE GROUP)
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${group})
endfunction()

# Large units are the least work in all, and small ones keep many cores busy. So a target is one or
# two units on a machine of up to four cores, and has a unit for each folder on a larger one.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
function(unite_target target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
    cmake_path(RELATIVE_PATH path)
    # The headers of Windows, macOS, X11 and ENet define names that would spoil the other files.
    if(path MATCHES "_windows|system_posix|native_|x11_|bench/window")
      continue()
    elseif(cores GREATER 4 OR path MATCHES "/sockets/")
      cmake_path(GET path PARENT_PATH folder)
      string(MAKE_C_IDENTIFIER "${folder}" group)
    elseif(target STREQUAL "rally86_game" AND path MATCHES "^(games|app)/")
      set(group games)
    else()
      set(group rest)
    endif()
    unite_files(${target} ${group} ${source})
  endforeach()
endfunction()
