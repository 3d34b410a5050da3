# Run as a script: writes OUTPUT, a source file that defines asset() for the FILES under ROOT.

set(arrays "")
set(branches "")
foreach(name IN LISTS FILES)
  string(MAKE_C_IDENTIFIER "${name}" identifier)
  file(READ "${ROOT}/${name}" bytes HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND arrays "static const char ${identifier}[] = {\n${bytes}};\n")
  string(APPEND branches "    if (name == \"${name}\") return {${identifier}, sizeof ${identifier}};\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"core/assets.hpp\"
#include <stdexcept>
${arrays}
std::string_view rally86::asset(std::string_view name) {
${branches}    throw std::invalid_argument(\"no such asset\");
}
")
