# The flags and libraries of a build by Emscripten. The libraries are only headers, and all lie in
# the folder RALLY86_WEB_HEADERS.

# The searches for routes are written for vector instructions, which browsers have had since 2023.
add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
                 -Wno-version-check) # conda-forge lacks the very binaryen that Emscripten expects.

if(NOT EXISTS "${RALLY86_WEB_HEADERS}/fmt")
  message(FATAL_ERROR "RALLY86_WEB_HEADERS is not set. Build the page with: ./run package web")
endif()
foreach(library fmt nlohmann_json doctest)
  add_library(${library}::${library} INTERFACE IMPORTED)
  target_include_directories(${library}::${library} INTERFACE "${RALLY86_WEB_HEADERS}")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
set(UTFCPP_HEADERS "${RALLY86_WEB_HEADERS}" "${RALLY86_WEB_HEADERS}/utf8cpp")
