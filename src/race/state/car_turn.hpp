#pragma once

#include "core/short_list.hpp"
#include "track/course.hpp"

#include <variant>
#include <vector>

namespace rally86 {

enum class CarEvent : std::uint8_t {
    boosted,
    grazed,
    crashed,
    scored,
    won,
    /// It has reached the goal after the winner.
    finished,
    opened_crate,
    /// The slipstream has earned it a boost, as an item.
    earned_boost,
    dropped_oil,
    raised_shield,
    fired_rocket,
    called_tow,
    /// It has tried an item that is of no use now, such as a rocket with no car ahead.
    had_no_target,
    skidded,
    /// A rocket has wrecked it.
    blown_up,
    lost_shield,
    stuck_in_mud,
    /// It has come onto ice, and not merely slid on.
    slid,
    dashed,
    jumped,
    tunnelled,
    /// It has fallen too far behind, and is out of the round.
    knocked_out,
    /// After its turn, all the cars were put on the grid for a new round, or were let go.
    lined_up,
    began_round,
    /// It has picked the flag up, or has taken it from its carrier.
    picked_up_flag,
    stole_flag,
    /// The flag has fallen onto a new cell.
    flag_fell,
    /// It has lost this move, since it carries the flag.
    slowed_by_flag
};

using RaceEvent = std::variant<CarEvent, LapEvent>;

/// What happened in one car's turn. The rules read it to finish that turn, and the view shows it.
struct CarTurn {
    CarId car = CarId::first;
    /// The step that the car made or tried.
    Point step = {};
    std::vector<Hop> path = {};
    /// The path of each rocket that is after the car, and that has moved in this turn.
    std::vector<std::vector<Hop>> flights = {};

    /// The other cars that got an item because it took a flag.
    ShortList<CarId, all_cars.size()> given_items = {};
    /// In the order in which they first happened.
    ShortList<RaceEvent, 24> events = {};

    void report(RaceEvent event) {
        if (!has(event)) {
            events.push_back(event);
        }
    }

    bool has(RaceEvent event) const { return contains(events, event); }

    bool wrecks_car() const { return has(CarEvent::crashed) || has(CarEvent::blown_up); }
    /// The weightiest lap event, since each hop may have one.
    LapEvent lap_news() const {
        LapEvent news = LapEvent::none;
        for (const RaceEvent& event : events) {
            if (const LapEvent* lap = std::get_if<LapEvent>(&event)) {
                news = std::max(news, *lap);
            }
        }
        return news;
    }
};

} // namespace rally86
