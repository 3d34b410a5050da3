#pragma once

#include "games/racing/series/match.hpp"

#include <optional>
#include <string_view>

namespace rally86 {

class Series;

/// A way to race. The names are those of its strings, its stored set-up and its records.
enum class Event : std::uint8_t { track, rally, trial, cup, test_drive };
constexpr auto names_of(Event /*tag*/) {
    return names("track", "rally", "trial", "cup", "test_drive");
}

/// Everything in which events differ. Code asks this, and never compares `Event`.
struct EventInfo {
    /// The game of its first race.
    Game game = Game::track;
    int cars = 2;
    /// It has medals and a ghost.
    bool against_clock = false;
    /// It tries out the editor's map: nothing is stored, and it has no pause menu and no result.
    bool from_editor = false;
    /// It picks the game and the map of each race itself.
    bool picks_maps = false;
    /// If set, the players do not choose a goal, and a head start is out of this many points.
    std::optional<int> own_goal = {};
    /// If set, so many wins take it, and its standings are shown between races.
    std::optional<int> wins_needed = {};
    /// Makes the race that follows the results so far.
    Match (*next_race)(const Series&, Context&) = nullptr;
    /// The topic of its help. Without one it has the help of its game.
    std::optional<std::string_view> help = {};
    /// The string that names it in a narrow column.
    std::string_view short_title = {};

    /// A solo event has no choice of drivers, rules or head start.
    bool solo() const { return cars == 1; }
};

const EventInfo& info_of(Event event);

/// What a race counts as in records and replays, which do not know the series that it was part of.
Event event_of(const RaceSetup& setup);

/// The events that `event_of` gives.
inline constexpr std::array recorded_events{Event::track, Event::rally, Event::trial};

} // namespace rally86
