#pragma once

#include "games/racing/series/match.hpp"

#include <optional>
#include <string_view>

namespace rally86 {

class Series;

/// A way to race. The names are those of its strings, its stored set-up and its records.
enum class Event : std::uint8_t {
    track,
    rally,
    trial,
    cup,
    test_drive,
    championship,
    daily,
    chase
};
constexpr auto names_of(Event /*tag*/) {
    return names("track", "rally", "trial", "cup", "test_drive", "championship", "daily", "chase");
}

enum class Venue : std::uint8_t { home, network };
constexpr auto names_of(Venue /*tag*/) {
    return names("home", "network");
}

/// Where the maps of an event come from.
enum class MapSource : std::uint8_t {
    /// The players choose one, and its goal.
    chosen,
    /// The event draws the game and the map of each race.
    drawn,
    pack,
    /// The circuit of the day, at the usual speed.
    day,
    /// A replay or the editor brings it, and there is no set-up.
    given
};

/// What decides an event of several races. Such an event shows its standings between them, and is
/// saved.
enum class Scoring : std::uint8_t { none, wins, points };

/// Everything in which events differ. Code asks this, and never compares `Event`.
struct EventInfo {
    /// The game of its first race.
    Game game = Game::track;
    int cars = 2;
    /// It has a ghost, and as a rule medals.
    bool against_clock = false;
    /// It tries out the editor's map: nothing is stored, and it has no pause menu and no result.
    bool from_editor = false;
    MapSource maps = MapSource::chosen;
    Scoring scoring = Scoring::none;
    /// If set, a head start is out of this many points, whatever the goal of a race. With 1 there
    /// is none.
    std::optional<int> own_goal = {};
    /// Makes the race that follows the results so far.
    Match (*next_race)(const Series&, Context&) = nullptr;
    /// The topic of its help. Without one it has the help of its game.
    std::optional<std::string_view> help = {};
    /// The string that names it in a narrow column.
    std::string_view short_title = {};

    /// A solo event has no choice of drivers, rules or head start.
    bool solo() const { return cars == 1; }
    bool has_standings() const { return scoring != Scoring::none; }
    /// A pack's rivals take the free cars, so one person is enough for it.
    bool may_leave_empty(Seat seat) const {
        return maps == MapSource::pack ? seat != Seat::first : contains(extra_seats, seat);
    }
};

const EventInfo& info_of(Event event);

/// What a race counts as in records and replays, which do not know the series that it was part of.
Event event_of(const RaceSetup& setup);

/// True for a race that earns medals, and may become one's own ghost.
bool is_time_trial(const RaceSetup& setup);

/// The events that `event_of` gives.
inline constexpr std::array recorded_events{Event::track, Event::rally, Event::trial};

} // namespace rally86
