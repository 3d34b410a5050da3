#pragma once

#include "games/racing/series/match.hpp"

#include <optional>
#include <string_view>

namespace rally86 {

class Schedule;
struct Choices;

/// A way to race. The names are those of its strings, its stored set-up and its records.
enum class Event : std::uint8_t { track, rally, trial, cup, championship, daily, party };
template <>
inline constexpr auto names_of<Event> =
    names("track", "rally", "trial", "cup", "championship", "daily", "party");

enum class Venue : std::uint8_t { home, network };
template <>
inline constexpr auto names_of<Venue> = names("home", "network");

/// What sets an event apart before it has a `Schedule`. Code asks this, and never compares `Event`.
struct EventInfo {
    /// The game of its first race.
    Game game = Game::track;
    /// The drivers that must be set up. A pack needs only one, since it brings rivals.
    int least_drivers = 2;
    /// One car races against the clock, with no choice of drivers, rules or head start.
    bool solo = false;
    std::shared_ptr<const Schedule> (*schedule)(const EventInfo&, Choices&, Context&) = nullptr;
    /// The topic of its help. Without one it has the help of its game.
    std::optional<std::string_view> help = {};

    bool may_leave_empty(Seat seat) const { return static_cast<int>(seat) >= least_drivers; }
    Rules rules(Rules chosen) const { return solo ? Rules::modern : chosen; }
};

const EventInfo& info_of(Event event);

/// What a race counts as in records and replays, which do not know the series that it was part of.
Event event_of(const RaceSetup& setup);

/// True for a race that earns medals, and may become one's own ghost.
bool is_time_trial(const RaceSetup& setup);

/// The events that `event_of` gives.
inline constexpr std::array recorded_events{Event::track, Event::rally, Event::trial};

} // namespace rally86
