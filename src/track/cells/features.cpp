#include "track/cells/features.hpp"

#include "track/cells/travel.hpp"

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
    const auto go_until_off_the_ice = [&](Point way) {
        TravelEnd ending = TravelEnd::sliding;
        for (; ending == TravelEnd::sliding; ++passage.turns) {
            ending = go(way);
        }
        return ending;
    };
    TravelEnd ending = go_until_off_the_ice(step);
    int grazes = 0;
    while (ending == TravelEnd::blocked && grazes < most_grazes_in_a_slide) {
        const auto aside = ground.graze(passage.to, step);
        if (!aside) {
            break;
        }
        step = *aside;
        ++grazes;
        ending = go(step);
        if (!ground.slides_after_graze(ending)) {
            passage.crashes = ending == TravelEnd::no_landing;
            passage.turns += passage.crashes ? crash_stall : 1;
            return passage;
        }
        ++passage.turns;
        ending = go_until_off_the_ice(step);
    }
    passage.crashes =
        ending == TravelEnd::no_landing || (ending == TravelEnd::blocked && grazes == 0);
    if (passage.crashes) {
        passage.turns += crash_stall;
    } else if (ending == TravelEnd::in_mud) {
        ++passage.turns;
    }
    return passage;
}

} // namespace

Features::Features(const CellSet& open, Grid<Feature> grid, GrazeOntoIce graze)
    : open_(open), grid_(std::move(grid)), graze_(graze), slots_(grid_.size()) {
    cells_ = CellSet::where(grid_.area(),
                            [this](Point cell) { return grid_[cell].surface != Surface::open; });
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
