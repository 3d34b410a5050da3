#pragma once

#include "games/racing/series/match.hpp"

namespace rally86 {

/// What the title screen offers that has a set-up screen.
enum class Event : std::uint8_t { track, rally, trial, cup };
constexpr auto names_of(Event /*tag*/) {
    return names("track", "rally", "trial", "cup");
}

constexpr Game game_of(Event event) {
    return event == Event::rally || event == Event::cup ? Game::rally : Game::track;
}

/// What was chosen on a set-up screen. Each event remembers its own.
struct Choices {
    PerCar<Player> players = {};
    MapChoice map = {};
    int speed = default_speed;
    Rules rules = Rules::modern;
    /// Absent while it is the map's own.
    std::optional<int> goal = {};
    PerCar<int> head_start = {};

    friend bool operator==(const Choices&, const Choices&) = default;
};

/// The remembered choices. Any that is missing or bad takes its default.
Choices load_choices(Store& store, Event event);
void save_choices(Store& store, Event event, const Choices& choices);

} // namespace rally86
