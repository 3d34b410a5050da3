# The flags and libraries of a build by Emscripten. All the libraries are installed in the folder
# RALLY86_WEB_LIBRARIES, and most are only headers.

# The searches for routes are written for vector instructions, which browsers have had since 2023.
add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
                 -Wno-version-check) # conda-forge lacks the very binaryen that Emscripten expects.

set(web_headers "${RALLY86_WEB_LIBRARIES}/include")
if(NOT EXISTS "${web_headers}/fmt")
  message(FATAL_ERROR "RALLY86_WEB_LIBRARIES is not set. Build the page with: ./run package web")
endif()
foreach(library fmt nlohmann_json doctest)
  add_library(${library}::${library} INTERFACE IMPORTED)
  target_include_directories(${library}::${library} INTERFACE "${web_headers}")
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
set(UTFCPP_HEADERS "${web_headers}" "${web_headers}/utf8cpp")

add_library(zip INTERFACE IMPORTED)
target_include_directories(zip INTERFACE "${web_headers}")
target_link_libraries(zip INTERFACE "${RALLY86_WEB_LIBRARIES}/lib/libzip.a"
                      "${RALLY86_WEB_LIBRARIES}/lib/libz.a")
