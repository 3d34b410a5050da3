#include "race/race.hpp"
#include "race/state/crates.hpp"

#include <utility>

namespace rally86 {

bool Race::is_oily_for(CarId id, Point cell) const {
    return std::ranges::any_of(
        state_.slicks, [&](Slick slick) { return slick.owner != id && slick.covers(cell); });
}

bool Race::is_chased(CarId id) const {
    return std::ranges::find(state_.rockets, id, &Rocket::target) != state_.rockets.end();
}

std::optional<CarId> Race::rocket_target(CarId id) const {
    std::vector<CarId> others = standings();
    if (setup_.game == Game::track) {
        others.erase(std::ranges::find(others, id), others.end());
        std::ranges::reverse(others);
    }
    // The lowest is chased: the car that is least ahead, or the leader that is about to score.
    const auto rank = [this](CarId each) {
        return setup_.game == Game::track ? std::pair{car(each).score, -moves_left(each)}
                                          : std::pair{gap(each), moves_to_point(each)};
    };
    std::erase_if(others, [&](CarId rival) {
        const bool is_level = setup_.game == Game::track && rank(rival) == rank(id);
        return rival == id || car(rival).finished_at || (is_level && ruleset_->rockets_draw_lots);
    });
    if (others.empty()) {
        return std::nullopt;
    }
    const auto lowest = rank(std::ranges::min(others, {}, rank));
    std::erase_if(others, [&](CarId rival) { return rank(rival) != lowest; });
    // The dice are copied, since asking must not change the race.
    return ruleset_->rockets_draw_lots ? Random{state_.dice}.pick(others) : others.front();
}

void Race::lay_out_crates() {
    // The placer starts from the seed itself, and must not draw the same numbers.
    state_.dice = Random{Random{setup_.seed}.next()};
    if (!track_->layout.crates.empty()) {
        state_.field.crates = track_->layout.crates;
    } else if (track_->circuit) {
        state_.field.crates = crate_rows(*track_);
    } else {
        for (int count = 0; count < crates_in_an_arena; ++count) {
            scatter_crate(state_.field, car_cells(), state_.dice);
        }
    }
}

void Race::update_items(CarTurn& car_turn, bool gained_ground) {
    Car& car = state_.cars[car_turn.car];
    if ((gained_ground && car.moving) || !ruleset_->items_are_earned) {
        car.kit.crate_wait = std::max(car.kit.crate_wait - 1, 0);
    }
    if (to_flag_) {
        update_chase(car_turn, gained_ground);
    }
    if (setup_.game == Game::rally && car_turn.has(CarEvent::scored) && !over()) {
        give_catch_up_items(car_turn);
    }
    open_crate(car_turn);
    fly_rockets(car_turn);
    std::erase_if(state_.slicks, [this](Slick slick) { return turns() >= slick.until; });
}

int Race::moves_behind(CarId id) const {
    constexpr int moves_for_a_point = 6;
    return gap(id) * (gaps_are_moves() ? 1 : moves_for_a_point);
}

// A boost that the slipstream has forced on a car must not cost it a tow.
bool Race::has_room_for_item(CarId id) const {
    const std::optional<Item> held = car(id).kit.item;
    return !held || (held == Item::boost && moves_behind(id) >= far_behind);
}

void Race::give_item(CarId id) {
    state_.cars[id].kit.item = draw_item(moves_behind(id), state_.dice);
}

// A slow driver stands on most turns, so a gain outweighs several of those. A tow earns nothing.
void Race::update_chase(const CarTurn& car_turn, bool gained_ground) {
    constexpr int for_a_gain = 4;
    constexpr int for_driving_elsewhere = -3;
    constexpr int for_standing = -1;
    Car& car = state_.cars[car_turn.car];
    if (car.moving) {
        car.kit.chase += gained_ground ? for_a_gain : for_driving_elsewhere;
    } else if (car_turn.path.empty() && !car.wrecked) {
        car.kit.chase += for_standing;
    }
}

void Race::give_catch_up_items(CarTurn& car_turn) {
    constexpr int least_chase = 8;
    constexpr int least_points_behind = 2;
    for (const CarId id : cars()) {
        const int chase = std::exchange(state_.cars[id].kit.chase, 0);
        const bool has_chased = chase >= least_chase || !ruleset_->items_are_earned;
        if (id != car_turn.car && has_chased && has_room_for_item(id) &&
            gap(id) >= least_points_behind) {
            give_item(id);
            car_turn.given_items.push_back(id);
        }
    }
}

void Race::open_crate(CarTurn& car_turn) {
    const CarId id = car_turn.car;
    Kit& kit = state_.cars[id].kit;
    if (kit.crate_wait > 0 || !has_room_for_item(id)) {
        return;
    }

    CellSet& crates = state_.field.crates;
    std::optional<Point> opened;
    for (const Hop hop : car_turn.path) {
        if (!hop.touches_ground()) {
            continue;
        }
        if (crates.contains(hop.to)) {
            opened = hop.to;
        } else if (!opened && setup_.assists[id] != Assist::none) {
            crates.for_each_around(hop.to, [&](Point beside) { opened = beside; });
        }
    }
    if (!opened) {
        return;
    }

    give_item(id);
    kit.crate_wait = Kit::crate_car_turns;
    car_turn.report(CarEvent::opened_crate);
    const bool scattered = track_->layout.crates.empty() && !track_->circuit;
    if (scattered) {
        crates.erase(*opened);
        scatter_crate(state_.field, car_cells(), state_.dice);
    }
}

void Race::use_item(CarTurn& car_turn) {
    const CarId id = car_turn.car;
    Car& car = state_.cars[id];

    if (!car.kit.item || car.kit.tow_left > 0) {
        return;
    }
    switch (*car.kit.item) {
    case Item::oil:
        state_.slicks.push_back(
            {.centre = car.at - car.heading, .owner = id, .until = turns() + Slick::turns});
        car_turn.report(CarEvent::dropped_oil);
        break;
    case Item::shield:
        car.kit.shielded = true;
        car_turn.report(CarEvent::raised_shield);
        break;
    case Item::boost:
        car.boost.fire();
        car_turn.report(CarEvent::boosted);
        break;
    case Item::rocket:
        if (const auto target = rocket_target(id)) {
            state_.rockets.push_back(
                {.at = car.at, .heading = car.heading, .target = *target, .lap = car.lap});
            car_turn.report(CarEvent::fired_rocket);
            break;
        }
        car_turn.report(CarEvent::had_no_target);
        return;
    case Item::tow:
        if (!can_be_towed(id)) {
            car_turn.report(CarEvent::had_no_target);
            return;
        }
        stall(id, 0);
        car.end_slide();
        car.kit.tow_left = Kit::tow_car_turns;
        car_turn.report(CarEvent::called_tow);
        break;
    }
    car.kit.item.reset();
}

void Race::earn_boost(CarTurn& car_turn) {
    Kit& kit = state_.cars[car_turn.car].kit;
    kit.draft = std::min(kit.draft + 1, Kit::draft_for_boost);
    if (kit.draft == Kit::draft_for_boost && !kit.item) {
        kit.draft = 0;
        kit.item = Item::boost;
        car_turn.report(CarEvent::earned_boost);
    }
}

void Race::touch_oil(CarTurn& car_turn) {
    const CarId id = car_turn.car;
    Car& car = state_.cars[id];
    const auto is_hit = [&](Slick slick) { return slick.owner != id && slick.covers(car.at); };
    if (std::erase_if(state_.slicks, is_hit) > 0 && !shield_takes_hit(car_turn)) {
        stall(id, 0);
        car.kit.skid_left = Kit::skid_car_turns;
        car_turn.report(CarEvent::skidded);
    }
}

void Race::fly_rockets(CarTurn& car_turn) {
    const CarId id = car_turn.car;
    const Car& target = car(id);
    bool struck = false;
    for (Rocket& rocket : state_.rockets) {
        if (rocket.target == id && rocket.fly(*track_, target.at, ruleset_->rocket_flight)) {
            struck = true;
        }
    }
    std::erase_if(state_.rockets, [&](const Rocket& rocket) {
        return rocket.target == id && (rocket.at == target.at || target.finished_at ||
                                       rocket.age >= Rocket::longest_flight);
    });

    const bool out_of_harm = target.finished_at || target.kit.tow_left > 0;
    if (struck && !out_of_harm && !shield_takes_hit(car_turn)) {
        wreck(id, Rocket::stall);
        car_turn.report(CarEvent::blown_up);
    }
}

bool Race::shield_takes_hit(CarTurn& car_turn) {
    const bool shielded = std::exchange(state_.cars[car_turn.car].kit.shielded, false);
    if (shielded) {
        car_turn.report(CarEvent::lost_shield);
    }
    return shielded;
}

} // namespace rally86
