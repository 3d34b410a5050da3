#pragma once

#include "games/racing/series/single_race.hpp"
namespace rally86 {

/// Where a series is in the file of saves: under a number, or under the name that format 1 gave it.
/// The later save has the greater id.
using SaveId = std::variant<std::string, int>;

/// Where a series is saved between its races.
struct SaveSlot {
    Venue venue = Venue::home;
    /// The series' own save, once it has been saved.
    std::optional<SaveId> own = {};
    /// An earlier save, which is deleted when this series is first saved.
    std::optional<SaveId> replaces = {};
};

/// The races of an event since it was set up: those that are over, and the current one.
class Series {
public:
    /// The drivers of `first` join the roster, unless they are `known` to be in it. Earlier
    /// competitors who have no car now keep what they have won.
    Series(Event event, SharedSchedule schedule, const Match& first, Progress progress = {},
           const KnownDrivers& known = {});
    /// A race and its rematches.
    explicit Series(const Match& first)
        : Series(event_of(first.setup), std::make_shared<SingleRace>(), first) {}

    Event event() const { return event_; }
    const Schedule& schedule() const { return *schedule_; }
    /// The match as it was set up.
    const Match& first() const { return first_; }
    /// The current race: to be run, or just over.
    const Match& match() const { return match_; }
    const Progress& progress() const { return progress_; }
    const CompetitorRoster& roster() const { return progress_.roster; }
    const std::vector<Leg>& legs() const { return progress_.legs; }

    Standings standings() const { return standings_of(progress_); }
    /// The choices that would set it up again.
    Choices choices() const;
    /// The row of the driver of a car of the current race.
    Standing standing_of(CarId car) const;
    /// The house rules of the race after those that are over. There must be such a race.
    HouseRules house_rules_ahead() const {
        return schedule_->house_rules_in(count_of(legs()), first_.setup);
    }
    /// True once an event that has standings is decided.
    bool is_over() const { return schedule_->is_over(*this); }

    /// A series that has no slot is not saved.
    const std::optional<SaveSlot>& save_slot() const { return save_slot_; }
    void save_in(SaveSlot slot) { save_slot_ = std::move(slot); }

    /// Adds the results of the current race.
    void add_result(const RaceResults& results, std::string map_title);

    /// The series with the drivers of a line-up in place of its own. All results stay with the
    /// competitors who won them. A driver who would be alone gets "my match" for company.
    Series with_drivers(const Match& line_up, const KnownDrivers& known) const;
    /// The series with the current race to be run again.
    Series restarted(Context& context) const;
    /// The series with a rematch on the next map that can be raced, in the order of the picker.
    Series on_next_map(Context& context) const;
    /// The series, moved on to its next race. A series that is over begins again from the start.
    Series next(Context& context) const;

private:
    Series begun_anew() const;
    /// Sets the current race, and brings the roster up to date with it.
    void set_current_race(Match match, const Context& context);

    Event event_;
    SharedSchedule schedule_;
    Match first_;
    Match match_;
    Progress progress_;
    std::optional<SaveSlot> save_slot_;
};

/// How a screen reports that the players want to begin a series.
using StartSeries = std::function<void(const Series&)>;

} // namespace rally86
