#pragma once

#include "drivers/guide.hpp"

#include <optional>
#include <vector>

namespace rally86 {

/// What a driver sees when its turn comes.
struct Outlook {
    const Guide& guide;
    Spot here;
    RivalCells rivals;

    /// Where a step leads, if nothing is in its way.
    std::optional<Spot> after(const Spot& spot, Point step) const {
        auto next = guide.after(spot, step);
        const auto meets_rival = [this](Hop hop) {
            return hop.touches_ground() && contains(rivals, hop.to);
        };
        if (next && (contains(rivals, next->at) ||
                     (next->by != nullptr && std::ranges::any_of(next->by->hops, meets_rival)))) {
            next.reset();
        }
        return next;
    }
};

/// Steps to take, the next one last.
using Plan = std::vector<Point>;

/// A step that brings the next point nearer: `heading` if that does, or else the one that can be
/// kept up longest. Returns nullopt if another car is in the way of them all.
std::optional<Point> best_step(const Outlook& outlook, Point heading);

/// The shortest way round the other cars in at most `most_steps`, or an empty plan.
Plan way_round(const Outlook& outlook, int most_steps);

struct BoostPlan {
    /// A step for each car turn, which may be none.
    Plan steps;
    /// How much nearer it brings the next point: twelve for a whole boost at its best.
    int gain = 0;
};

/// A good use of some car turns of double moves, which hits nothing. It ends early on a flag.
BoostPlan plan_boost(const Outlook& outlook, int car_turns, std::optional<Point> flag);

/// Where a double move leads, if neither half of it hits anything.
std::optional<Spot> after_double(const Outlook& outlook, const Spot& spot, Point step);

} // namespace rally86
