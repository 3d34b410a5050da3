#pragma once

#include <string_view>

namespace rally86 {

/// The bytes of a file of assets/, which the build compiles in. Throws for an unknown name.
std::string_view asset(std::string_view name);

} // namespace rally86
