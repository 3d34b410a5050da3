#include "track/features.hpp"

#include "track/travel.hpp"

#include <optional>
#include <utility>

namespace rally86 {

namespace {

/// Plays a step out as a race would: the slide, the graze or the crash, and the turns that they
/// take.
std::optional<Passage> play_out(const Ground& ground, Point from, Point step) {
    if (!ground.lets_in(from, step)) {
        return std::nullopt;
    }
    Passage passage{.from = from, .to = from};
    const auto go = [&](Point way) {
        const TravelEnd ending = ground.travel(passage.to, way, passage.hops);
        passage.to = passage.hops.back().to;
        return ending;
    };
    TravelEnd ending = TravelEnd::sliding;
    for (; ending == TravelEnd::sliding; ++passage.turns) {
        ending = go(step);
    }
    const auto aside = ending == TravelEnd::blocked ? ground.graze(passage.to, step) : std::nullopt;
    if (aside) {
        passage.crashes = go(*aside) == TravelEnd::no_landing;
    } else {
        passage.crashes = ending == TravelEnd::blocked || ending == TravelEnd::no_landing;
    }
    if (passage.crashes) {
        passage.turns += crash_stall;
    } else if (aside || ending == TravelEnd::in_mud) {
        ++passage.turns;
    }
    return passage;
}

} // namespace

Features::Features(const CellSet& open, Grid<Feature> grid)
    : open_(open), grid_(std::move(grid)), slots_(grid_.size()) {
    for (const Point cell : grid_.area()) {
        if (grid_[cell].surface != Surface::open) {
            cells_.insert(cell);
        }
    }
    const Ground ground{open_, this};
    for (const Point cell : cells_.cells()) {
        for (const Point step : all_steps) {
            if (auto made = open_.contains(cell - step) ? play_out(ground, cell - step, step)
                                                        : std::nullopt) {
                passages_.push_back(std::move(*made));
            }
        }
    }
    for (const Passage& each : passages_) {
        slots_[each.from].by_step[step_index(each.hops.front().step())] = &each;
        slots_[each.to].arriving.push_back(&each);
        origins_.insert(each.from);
        destinations_.insert(each.to);
        for (const Hop hop : each.hops) {
            swept_.insert(hop.to);
        }
    }
}

} // namespace rally86
