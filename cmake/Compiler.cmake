# Warnings and sanitizers, for every target of the project.

if(MSVC)
  add_compile_options(/W4 /utf-8 /permissive- $<$<BOOL:${RALLY86_WERROR}>:/WX>)
else()
  add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wdouble-promotion
    $<$<BOOL:${RALLY86_WERROR}>:-Werror>)
endif()

# GCC 12 reports overlaps and uninitialised reads that are not there, inside std::string and
# std::optional.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
endif()

if(RALLY86_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -UNDEBUG)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
