#pragma once

#include "race/race.hpp"

#include <vector>

namespace rally86 {

/// Who leads, and by how many moves or points over the second.
struct Lead {
    CarId car = CarId::first;
    int size = 0;
};

/// The story of a race up to its win: who led after each turn, and how often that changed.
class LeadHistory {
public:
    /// Call it after every car turn.
    void observe(const Race& race);

    const std::vector<Lead>& leads() const { return leads_; }

    /// A change counts once the new leader is clear: by `least_lead` moves, or by a point.
    int changes() const { return changes_; }

private:
    std::vector<Lead> leads_;
    std::optional<CarId> clear_leader_;
    int changes_ = 0;
    bool won_ = false;
};

/// How long after the winner a car finished a circuit. A car that did not finish is taken to drive
/// the rest at one move a turn.
Ticks time_behind(const Race& race, CarId id);

} // namespace rally86
