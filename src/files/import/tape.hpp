#pragma once

#include "track/problem.hpp"

#include <optional>
#include <string>
#include <vector>

namespace rally86 {

/// The 64×25 characters that a Radio-86RK tape puts on the screen. Gives nothing, and adds an
/// error, if the bytes are no tape or hold a program. A wrong checksum is only a warning.
std::optional<std::vector<std::u32string>> read_tape_screen(std::string_view bytes,
                                                            Problems& problems);

/// The checksum that the Radio-86RK's monitor writes after a tape's data.
int tape_checksum(std::string_view data);

} // namespace rally86
