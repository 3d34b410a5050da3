#pragma once

#include "games/valves/valves_rules.hpp"

#include <string>
#include <string_view>

namespace rally86 {

/// The board as GAME.SAV has it, which the game's own save uses too.
std::string dos_text(const ValveBoard& board);

/// Reads the DOS version's GAME.SAV. Throws a `Failure` that names what is wrong with it.
ValveBoard parse_dos_save(std::string_view bytes);

} // namespace rally86
