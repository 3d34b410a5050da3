# Three things that shorten a whole build: a precompiled header, unity builds, and less optimisation
# for code that is not hot.

# A library need not wait for those that it links to before it compiles.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

if(RALLY86_UNITY)
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(rally86_precompiled OBJECT "${PROJECT_BINARY_DIR}/precompiled.cpp")
  target_link_libraries(rally86_precompiled PRIVATE nlohmann_json::nlohmann_json fmt::fmt Threads::Threads)
  target_precompile_headers(rally86_precompiled PRIVATE cmake/precompiled.hpp)
endif()

function(use_precompiled_header target)
  if(RALLY86_UNITY)
    target_precompile_headers(${target} REUSE_FROM rally86_precompiled)
  endif()
endfunction()

# Menus, files and test cases spend little time in their own code.
function(optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
endfunction()

# The files named after `group` are compiled as one, and so share their templates and headers.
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
