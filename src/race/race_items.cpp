#include "race/active_turn.hpp"
#include "race/state/crates.hpp"

namespace rally86 {

namespace {

void add_scattered_crate(const Race& race, RaceState& state) {
    const CellSet reserved = race.track().layout.flag_spots | CellSet::of(race.flag());
    scatter_crate(state.field, race.car_cells(), reserved, state.dice);
}

void open_crate(ActiveTurn& turn) {
    Kit& kit = turn.car.kit;
    if (kit.crate_wait > 0) {
        return;
    }

    CellSet& crates = turn.state.field.crates;
    std::optional<Point> opened;
    for (const Hop hop : turn.log.path) {
        if (!hop.touches_ground()) {
            continue;
        }
        if (crates.contains(hop.to)) {
            opened = hop.to;
        } else if (!opened && turn.race.setup().assists[turn.id] != Assist::none) {
            crates.for_each_around(hop.to, [&](Point beside) { opened = beside; });
        }
    }
    if (!opened || !give_item(turn.race, turn.state, turn.id)) {
        return;
    }
    kit.crate_wait = Kit::crate_car_turns;
    turn.log.report(CarEvent::opened_crate);
    const bool scattered = turn.race.track().layout.crates.empty() && !turn.race.track().circuit;
    if (scattered) {
        crates.erase(*opened);
        add_scattered_crate(turn.race, turn.state);
    }
}

void fly_rockets(ActiveTurn& turn) {
    const Car& target = turn.car;
    bool struck = false;
    for (Rocket& rocket : turn.state.rockets) {
        if (rocket.target != turn.id) {
            continue;
        }
        std::vector<Hop> path = rocket.fly(turn.race.track(), target.at, turn.rules.rocket_flight);
        struck = struck || rocket.at == target.at;
        if (!path.empty()) {
            turn.log.flights.push_back(std::move(path));
        }
    }
    std::erase_if(turn.state.rockets, [&](const Rocket& rocket) {
        return rocket.target == turn.id && (rocket.at == target.at || target.finished_at ||
                                            rocket.age >= Rocket::longest_flight);
    });

    const bool out_of_harm = target.finished_at || target.kit.tow_left > 0;
    if (struck && !out_of_harm && !shield_takes_hit(turn)) {
        wreck(turn, turn.race.mode().item_times().rocket_stall);
        turn.log.report(CarEvent::blown_up);
    }
}

} // namespace

bool Race::is_oily_for(CarId id, Point cell) const {
    return std::ranges::any_of(
        state_.slicks, [&](Slick slick) { return slick.owner != id && slick.covers(cell); });
}

bool Race::is_chased(CarId id) const {
    return std::ranges::find(state_.rockets, id, &Rocket::target) != state_.rockets.end();
}

std::optional<CarId> Race::rocket_target(CarId id) const {
    const std::vector<CarId> targets = mode().rocket_targets(*this, id);
    if (targets.empty()) {
        return std::nullopt;
    }
    // The dice are copied, since asking must not change the race.
    return ruleset_.rockets_draw_lots ? Random{state_.dice}.pick(targets) : targets.front();
}

void lay_out_crates(const Race& race, RaceState& state) {
    const Track& track = race.track();
    // The placer starts from the seed itself, and must not draw the same numbers.
    state.dice = Random{Random{race.setup().seed}.next()};
    if (!track.layout.crates.empty()) {
        state.field.crates = track.layout.crates;
    } else if (track.circuit) {
        state.field.crates = crate_rows(track);
    } else {
        for (int count = 0; count < crates_in_an_arena; ++count) {
            add_scattered_crate(race, state);
        }
    }
}

void collect_items(ActiveTurn& turn, bool gained_ground) {
    if ((gained_ground && turn.car.moving) || !turn.rules.items_are_earned) {
        turn.car.kit.crate_wait = std::max(turn.car.kit.crate_wait - 1, 0);
    }
    turn.state.mode().award_items(turn, gained_ground);
    open_crate(turn);
}

void update_hazards(ActiveTurn& turn) {
    fly_rockets(turn);
    std::erase_if(turn.state.slicks, [&](Slick slick) { return turn.race.turns() >= slick.until; });
}

bool give_item(const Race& race, RaceState& state, CarId id) {
    const int moves_behind = race.mode().moves_behind(race, id);
    std::optional<Item>& held = state.cars[id].kit.item;
    // A boost that the slipstream has forced on a car must not cost it a tow.
    const bool has_room = !held || (held == Item::boost && moves_behind >= far_behind);
    if (has_room) {
        held = draw_item(moves_behind, race.ruleset().crate_items, state.dice);
    }
    return has_room;
}

void use_item(ActiveTurn& turn) {
    Car& car = turn.car;

    if (!car.kit.item || car.kit.tow_left > 0) {
        return;
    }
    switch (*car.kit.item) {
    case Item::oil:
        turn.state.slicks.push_back({.centre = car.at - car.heading,
                                     .owner = turn.id,
                                     .until = turn.race.turns() + Slick::turns});
        turn.log.report(CarEvent::dropped_oil);
        break;
    case Item::shield:
        car.kit.shielded = true;
        turn.log.report(CarEvent::raised_shield);
        break;
    case Item::boost:
        if (!turn.race.may_boost(turn.id)) {
            turn.log.report(CarEvent::had_no_target);
            return;
        }
        car.boost.fire();
        turn.log.report(CarEvent::boosted);
        break;
    case Item::rocket:
        if (const auto target = turn.race.rocket_target(turn.id)) {
            turn.state.rockets.push_back(
                {.at = car.at, .heading = car.heading, .target = *target, .lap = car.lap});
            turn.log.report(CarEvent::fired_rocket);
            break;
        }
        turn.log.report(CarEvent::had_no_target);
        return;
    case Item::tow:
        if (!turn.race.can_be_towed(turn.id)) {
            turn.log.report(CarEvent::had_no_target);
            return;
        }
        stall(turn, 0);
        car.end_slide();
        car.kit.tow_left = turn.race.mode().item_times().tow;
        turn.log.report(CarEvent::called_tow);
        break;
    }
    car.kit.item.reset();
}

void earn_boost(ActiveTurn& turn) {
    Kit& kit = turn.car.kit;
    kit.draft = std::min(kit.draft + 1, Kit::draft_for_boost);
    if (kit.draft == Kit::draft_for_boost && !kit.item) {
        kit.draft = 0;
        kit.item = Item::boost;
        turn.log.report(CarEvent::earned_boost);
    }
}

void touch_oil(ActiveTurn& turn) {
    Car& car = turn.car;
    const auto is_hit = [&](Slick slick) { return slick.owner != turn.id && slick.covers(car.at); };
    if (std::erase_if(turn.state.slicks, is_hit) > 0 && !shield_takes_hit(turn)) {
        stall(turn, 0);
        car.kit.skid_left = Kit::skid_car_turns;
        turn.log.report(CarEvent::skidded);
    }
}

bool shield_takes_hit(ActiveTurn& turn) {
    const bool shielded = std::exchange(turn.car.kit.shielded, false);
    if (shielded) {
        turn.log.report(CarEvent::lost_shield);
    }
    return shielded;
}

} // namespace rally86
