#pragma once

#include "games/racing/series/choices.hpp"
#include "games/racing/series/standings.hpp"

namespace rally86 {

class Series;

/// A row of the set-up, other than those of the seats.
enum class SetupRow : std::uint8_t {
    map,
    mode,
    pack,
    races,
    kinds,
    speed,
    rules,
    house,
    goal,
    names,
    copy_result
};

/// Which races a series has. A single race, a cup and a championship differ only in this. A
/// schedule never changes, and the set-up makes a new one whenever a choice does.
class Schedule {
public:
    virtual ~Schedule() = default;

    /// The schedule as its files now have it, or null if this one is to stay.
    virtual std::shared_ptr<const Schedule> reread(const Series& /*series*/,
                                                   Context& /*context*/) const {
        return nullptr;
    }
    /// The race that follows the results so far. By default it is a rematch, as in a single race.
    virtual Match next_race(const Series& series, Context& context) const;
    virtual bool is_over(const Series& /*series*/) const { return false; }
    /// A series for points shows its standings between its races, and is saved.
    virtual bool has_standings() const { return false; }
    /// The heading of those standings.
    virtual Message title() const { return Message::literal(""); }
    /// The names of all its races. A race whose map is yet to be drawn has an empty one.
    virtual std::vector<std::string> race_titles() const { return {}; }
    /// The championship's pack, or null.
    virtual const Pack* pack() const { return nullptr; }
    /// The cup's plan, or null.
    virtual const CupPlan* cup_plan() const { return nullptr; }

    // For the set-up.
    virtual std::vector<SetupRow> rows() const { return {}; }
    bool has_row(SetupRow row) const { return contains(rows(), row); }
    /// The map of all its races, or null if each has its own.
    virtual const ChosenMap* map() const { return nullptr; }
    /// The goal of the match as it is set up. A head start is out of so many points.
    virtual int goal(const Choices& /*choices*/) const { return goals.least; }
    /// The house rules of the race at an index, if the players have chosen as in `chosen`.
    virtual HouseRules house_rules_in(int /*race*/, const RaceSetup& chosen) const {
        return chosen.house;
    }
    /// False if its map or its pack is broken.
    virtual bool usable() const { return map() == nullptr || map()->usable(); }
    virtual void draw_card(Canvas& canvas, Rect area, const Context& context) const = 0;
};

using SharedSchedule = std::shared_ptr<const Schedule>;

// Each of these looks up the map or the pack that the choices name, as it is now. If that has moved
// or gone, it corrects the choices.

/// One race on a chosen map, and its rematches.
SharedSchedule single_race_schedule(const EventInfo& event, Choices& choices, Context& context);
/// The same on the circuit of the day, with nothing to choose.
SharedSchedule daily_schedule(const EventInfo& event, Choices& choices, Context& context);
SharedSchedule cup_schedule(const EventInfo& event, Choices& choices, Context& context);
/// A cup with nothing to choose: five races of all kinds, under party rules.
SharedSchedule party_schedule(const EventInfo& event, Choices& choices, Context& context);
SharedSchedule pack_schedule(const EventInfo& event, Choices& choices, Context& context);

} // namespace rally86
