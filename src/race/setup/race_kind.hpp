#pragma once

#include "track/game.hpp"

#include <compare>

namespace rally86 {

/// How a game is played, as flags and files name it.
enum class RaceMode : std::uint8_t { usual, knockout, keepaway };
template <>
inline constexpr auto names_of<RaceMode> = names("usual", "knockout", "keepaway");

/// A game and its mode. `modes.hpp` lists the pairs that exist.
struct RaceKind {
    Game game = Game::rally;
    RaceMode mode = RaceMode::usual;

    friend auto operator<=>(RaceKind, RaceKind) = default;
};

/// A usual race goes by the name of its game, and any other by that of its mode.
constexpr std::string_view name_of(RaceKind kind) {
    return kind.mode == RaceMode::usual ? name_of(kind.game) : name_of(kind.mode);
}

} // namespace rally86
