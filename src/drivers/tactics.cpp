#include "drivers/tactics.hpp"

namespace rally86 {

namespace {

/// True if a car that is under way will be at the flag well before this one.
bool flag_is_lost(const Outlook& outlook, const Race& race) {
    constexpr int hopeless = 3;
    const CellSet& well_ahead = race.mode().to_flag()->within(outlook.here.cost * 3 / 4 - hopeless);
    return std::ranges::any_of(race.cars(), [&](CarId rival) {
        return race.car(rival).moving && !race.car(rival).hollow &&
               well_ahead.contains(race.car(rival).at);
    });
}

/// The nearest crate in sight: any, or only one that is no detour on the way to the flag.
std::optional<Point> crate_to_fetch(const Outlook& outlook, const Race& race, bool any) {
    constexpr int sight = 20;
    const Point here = outlook.here.at;
    std::optional<Point> nearest;
    race.field().crates.for_each([&](Point crate) {
        const int moves = distance(here, crate);
        const bool nearer = moves > 0 && moves <= (nearest ? distance(here, *nearest) : sight);
        if (nearer &&
            (any || race.mode().to_flag()->within(outlook.here.cost - moves).contains(crate))) {
            nearest = crate;
        }
    });
    return nearest;
}

std::optional<Point> step_towards(const Outlook& outlook, Point cell) {
    const Point way = cell - outlook.here.at;
    const Point step{std::clamp(way.x, -1, 1), std::clamp(way.y, -1, 1)};
    const auto next = outlook.after(outlook.here, step);
    return next && next->by == nullptr ? std::optional{step} : std::nullopt;
}

} // namespace

Point tactical_step(const Outlook& outlook, const Race& race, CarId id, Point usual) {
    const Kit& kit = race.car(id).kit;
    const bool wants_crate = race.mode().to_flag() && race.mode().carrier() != id &&
                             race.ruleset().has_items() && !kit.item;
    const bool gives_up_flag =
        wants_crate && race.flag() && kit.crate_wait == 0 && flag_is_lost(outlook, race);
    const auto crate = wants_crate ? crate_to_fetch(outlook, race, gives_up_flag) : std::nullopt;
    if (crate && gives_up_flag) {
        return step_towards(outlook, *crate).value_or(usual);
    }
    const bool wants_draft = !race.car(id).boost.ready() || race.ruleset().has_items();
    const auto appeal = [&](Point step) {
        const Point to = outlook.here.at + step;
        const int oil =
            (race.is_oily_for(id, to) ? 100 : 0) + (race.is_oily_for(id, to + step) ? 20 : 0);
        const int draft = wants_draft && race.in_slipstream(id, to) ? 1 : 0;
        return draft - oil - (crate ? 2 * distance(to, *crate) : 0);
    };

    Point best = usual;
    int most_appeal = appeal(usual);
    for (const Point step : steps_beside(usual)) {
        const auto next = outlook.after(outlook.here, step);
        if (next && next->cost < outlook.here.cost && appeal(step) > most_appeal) {
            most_appeal = appeal(step);
            best = step;
        }
    }
    return best;
}

bool is_time_for_item(const Race& race, CarId id, int turns_held) {
    // After so long, the next crate is worth more than a better moment.
    constexpr int longest_wait = 25;
    constexpr int oil_range = 8;
    constexpr int least_way_for_a_tow = 12;
    const Car& car = race.car(id);
    const auto is_on_my_tail = [&](CarId rival) {
        const Point way = race.car(rival).at - car.at;
        return distance(way, {}) <= oil_range && dot(way, car.heading) < -1;
    };

    switch (car.kit.item.value()) {
    case Item::oil:
        return turns_held > longest_wait || std::ranges::any_of(race.cars(), is_on_my_tail);
    case Item::shield: return !car.kit.shielded || turns_held > longest_wait;
    case Item::rocket: return race.rocket_target(id).has_value();
    case Item::tow:
        return race.can_be_towed(id) &&
               (!race.mode().to_flag() ||
                race.mode().to_flag()->moves_at(car.at) >= least_way_for_a_tow);
    case Item::boost: break;
    }
    return false;
}

} // namespace rally86
