#pragma once

#include "race/race.hpp"
#include "track/planned_laps.hpp"

#include <optional>

namespace rally86 {

/// A cell that a car might drive to, and its progress there.
struct Spot {
    Point at;
    LapProgress lap = {};
    /// Keeps `cost` falling steadily when a way ahead crosses the line into the next lap, or has a
    /// move of several turns.
    int offset = 0;
    /// The moves left to the next point, more or less. Some step always lowers it by one.
    int cost = no_way;
    /// The passage that has led here, or null for a plain step.
    const Passage* by = nullptr;

    /// The last step took more than a turn, so a boost would be wasted on it.
    bool was_slow() const { return by != nullptr && by->turns > 1; }
};

/// What a driver can work out from the screen: how far each cell is from the next point. It ignores
/// the other cars.
class Guide {
public:
    Guide(const Race& race, CarId id);

    /// Catches up with the race, and returns whether there is a new target, such as a new flag.
    bool update(const Race& race);
    Spot start(const Race& race) const;
    /// Where a step leads, unless it hits something, spoils the lap or cheats.
    std::optional<Spot> after(const Spot& spot, Point step) const;

private:
    bool update_in_arena(const Race& race);
    void update_escape(const Race& race, bool is_new);
    /// Returns whether it now heads for a cell ahead of the carrier.
    bool update_intercept(const Race& race, CarId carrier, bool is_new);
    int cost(const Spot& spot) const;

    CarId id_;
    Terrain terrain_;
    /// The way to the flag, to its carrier, to a refuge, or to a `:` that a classic lap has missed.
    std::shared_ptr<const Reach> to_target_;
    std::optional<CarId> carrier_;
    int escape_planned_at_ = 0;
    Point carriers_heading_;
    int heading_kept_since_ = 0;
    Random random_;

    SharedTrack track_;
    Avoided avoided_;
    std::optional<PlannedLaps> laps_;
    int laps_credited_ = 0;
};

} // namespace rally86
