#pragma once

#include "core/text.hpp"
#include "files/formats/replay_file.hpp"
#include "support/desktop.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

#include <regex>

namespace rally86 {

// Following a race in a real window, and reading what it recorded.

/// The seconds on the race's clock, which is in the bottom row unless a notice lies over it.
inline std::optional<int> race_clock(const Desktop& desktop) {
    const std::string screen = desktop.screen();
    const std::string row{split_lines(screen).back()};
    std::smatch time;
    if (!std::regex_search(row, time, std::regex{R"((\d):(\d\d))"})) {
        return std::nullopt;
    }
    return 60 * std::stoi(time[1]) + std::stoi(time[2]);
}

/// Lets the race run for a whole second of its own time, however slow the machine is.
inline void race_on(const Desktop& desktop) {
    std::optional<int> start;
    wait_until([&] { return (start = race_clock(desktop)).has_value(); });
    wait_until([&] { return race_clock(desktop) >= start.value() + 2; });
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
