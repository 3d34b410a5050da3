#pragma once

#include "games/racing/series/event.hpp"

#include <string>
#include <vector>

namespace rally86 {

/// A race of a series that is over.
struct Leg {
    Game game = Game::rally;
    MapChoice map;
    /// The map's name.
    std::string title;
    PerCar<int> scores;
    /// The cars from first place to last.
    std::vector<CarId> standings;

    CarId winner() const { return standings.front(); }
    /// From 1, unless the car did not race.
    std::optional<int> place_of(CarId car) const;
};

/// No more are stored.
inline constexpr int most_restarts = 9999;

/// How far a series has come.
struct Progress {
    std::vector<Leg> legs = {};
    /// The times that a race was begun again, or left and come back to.
    int restarts = 0;
};

/// The races of an event since it was set up: those that are over, and the current one.
class Series {
public:
    Series(Event event, const Match& first, Progress progress = {})
        : event_(event), first_(first), match_(first), progress_(std::move(progress)) {}
    /// A race and its rematches.
    explicit Series(const Match& first) : Series(event_of(first.setup), first) {}

    Event kind() const { return event_; }
    const EventInfo& event() const { return info_of(event_); }
    /// The match as it was set up.
    const Match& first() const { return first_; }
    /// The current race: to be run, or just over.
    const Match& match() const { return match_; }
    const std::vector<Leg>& legs() const { return progress_.legs; }
    const Progress& progress() const { return progress_; }

    int wins(CarId car) const;
    int points(CarId car) const;
    /// Every car that has raced or is about to, the leader first. Of equals, that is the one with
    /// more wins, and then the one that was ahead the latest.
    std::vector<CarId> table() const;
    /// The car that has won the event, if it is one that can be won.
    std::optional<CarId> champion() const;

    /// The name under which it is saved between races. Without one it is not saved.
    const std::optional<std::string>& save_name() const { return save_name_; }
    void save_as(std::string name) { save_name_ = std::move(name); }

    void add_result(const Race& race, std::string map_title);

    /// The series with the current race to be run again.
    Series restarted(Context& context) const;
    /// The same on the next map that can be raced, in the order of the picker.
    Series on_next_map(Context& context) const;

    /// The series with its next race as the current one. One that has a champion begins anew.
    Series next(Context& context) const;

private:
    Event event_;
    Match first_;
    Match match_;
    Progress progress_;
    std::optional<std::string> save_name_;
};

/// How a race ended: two cars' scores as "21:17", or more cars' signs in the order of their places.
std::string outcome_text(const PerCar<int>& scores, const std::vector<CarId>& standings);

} // namespace rally86
