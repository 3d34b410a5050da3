# Warnings and sanitizers, for every target of the project.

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

if(RALLY86_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -UNDEBUG)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
