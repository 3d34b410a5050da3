#pragma once

#include "files/formats/replay_file.hpp"
#include "support/desktop.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

namespace rally86 {

// Following a race in a real window, and reading what it recorded.

/// The seconds on the race's clock, which is in the top row.
inline int race_clock(const Desktop& desktop) {
    const std::string screen = desktop.screen();
    const std::size_t colon = screen.find(':');
    REQUIRE_MESSAGE(colon < screen.find('\n'), screen);
    return 60 * std::stoi(screen.substr(colon - 1, 1)) + std::stoi(screen.substr(colon + 1, 2));
}

/// Lets the race run for a whole second of its own time, however slow the machine is.
inline void race_on(const Desktop& desktop) {
    const int end = race_clock(desktop) + 2;
    wait_until([&] { return race_clock(desktop) >= end; });
}

/// Closes the game as SIGTERM does, and reads what it recorded.
inline Replay recording_of(Process& game, const Path& path) {
    const Outcome outcome = game.stop(SIGTERM);
    CHECK(outcome.errors == "");
    REQUIRE(outcome.status == 0);
    return load_replay(path);
}

inline bool has_turn(const Replay& replay, std::string_view first, std::string_view second) {
    return contains(replay.turns, PerCar<CarInput>{{input(first), input(second)}});
}

inline bool boosts(const Replay& replay, CarId id) {
    return std::ranges::any_of(replay.turns,
                               [id](const PerCar<CarInput>& turn) { return turn[id].action; });
}

} // namespace rally86
