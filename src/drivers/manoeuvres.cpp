#include "drivers/manoeuvres.hpp"

#include <algorithm>

namespace rally86 {

namespace {

/// How many times in a row a step lowers the cost, up to `most`.
int run_length(const Outlook& outlook, Point step, int most) {
    Spot spot = outlook.here;
    int length = 0;
    for (; length < most; ++length) {
        const auto next = length == 0 ? outlook.after(spot, step) : outlook.guide.after(spot, step);
        if (!next || next->cost >= spot.cost) {
            break;
        }
        spot = *next;
    }
    return length;
}

/// One half of a double move. Mud and ice would end the boost, or waste it.
std::optional<Spot> after_boosted(const Outlook& outlook, const Spot& spot, Point step) {
    const auto next = outlook.after(spot, step);
    return next && next->was_slow() ? std::nullopt : next;
}

/// A node of a search. `parent` is the index of the one that led to it.
struct Visit {
    Spot spot;
    Point step = {};
    int parent = -1;
    int depth = 0;
};

Plan steps_to(const std::vector<Visit>& visits, Visit last) {
    Plan plan;
    for (; last.parent >= 0; last = item(visits, last.parent)) {
        plan.push_back(last.step);
    }
    return plan;
}

/// Keeps a visit if it is among the few best, which stay in order, and is no repeat.
void keep_if_good(std::vector<Visit>& best, const Visit& visit) {
    constexpr int beam_width = 5;
    const auto rank = [](const Visit& each) { return std::pair{each.spot.cost, each.spot.at}; };
    if (count_of(best) == beam_width && rank(visit) >= rank(best.back())) {
        return;
    }
    const auto place = std::ranges::lower_bound(best, rank(visit), {}, rank);
    if (place == best.end() || rank(*place) != rank(visit)) {
        best.insert(place, visit);
    }
    if (count_of(best) > beam_width) {
        best.pop_back();
    }
}

} // namespace

std::optional<Point> best_step(const Outlook& outlook, Point heading) {
    constexpr int far_enough = 8;
    if (heading != Point{} && run_length(outlook, heading, 1) > 0) {
        return heading;
    }
    std::optional<Point> best;
    int longest = 0;
    for (const Point step : all_steps) {
        if (const int length = longest < far_enough ? run_length(outlook, step, far_enough) : 0;
            length > longest) {
            longest = length;
            best = step;
        }
    }
    return best;
}

Plan way_round(const Outlook& outlook, int most_steps) {
    std::vector<Visit> visits{{outlook.here}};
    CellSet seen{outlook.here.at};
    for (int index = 0; index < count_of(visits) && item(visits, index).depth < most_steps;
         ++index) {
        const Visit from = item(visits, index);
        for (const Point step : all_steps) {
            const auto next = outlook.after(from.spot, step);
            if (!next || seen.contains(next->at)) {
                continue;
            }
            seen.insert(next->at);
            visits.push_back({*next, step, index, from.depth + 1});
            if (next->cost < outlook.here.cost) {
                return steps_to(visits, visits.back());
            }
        }
    }
    return {};
}

std::optional<Spot> after_double(const Outlook& outlook, const Spot& spot, Point step) {
    if (step == Point{}) {
        return spot;
    }
    const auto halfway = after_boosted(outlook, spot, step);
    return halfway ? after_boosted(outlook, *halfway, step) : std::nullopt;
}

// A beam search: each car turn keeps only the few best places. Standing still is always among
// the choices, so the beam never empties.
BoostPlan plan_boost(const Outlook& outlook, int car_turns, std::optional<Point> flag) {
    std::vector<Visit> visits{{outlook.here}};
    std::vector<Visit> choices;
    int beam = 0;
    for (int depth = 1; depth <= car_turns; ++depth) {
        choices.clear();
        for (int index = beam; index < count_of(visits); ++index) {
            const Spot from = item(visits, index).spot;
            keep_if_good(choices, {from, {}, index, depth});
            for (const Point step : all_steps) {
                const auto halfway = after_boosted(outlook, from, step);
                if (!halfway) {
                    continue;
                }
                const auto next = after_boosted(outlook, *halfway, step);
                if (!next) {
                    continue;
                }
                if (next->at == flag || halfway->at == flag) {
                    return {steps_to(visits, {*next, step, index, depth}), outlook.here.cost};
                }
                keep_if_good(choices, {*next, step, index, depth});
            }
        }
        beam = count_of(visits);
        visits.insert(visits.end(), choices.begin(), choices.end());
    }
    const Visit& best = item(visits, beam);
    return {steps_to(visits, best), outlook.here.cost - best.spot.cost};
}

} // namespace rally86
