#pragma once

#include <string>

namespace rally86 {

/// The version of the game, such as "1.0.0".
std::string release_number();

} // namespace rally86
