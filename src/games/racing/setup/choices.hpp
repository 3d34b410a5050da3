#pragma once

#include "games/racing/series/event.hpp"

namespace rally86 {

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
