#include "race/race_checksum.hpp"

#include "track/fingerprint.hpp"

namespace rally86 {

// Each struct is unpacked by a structured binding, so a field that is added to it does not compile
// until it is summed here.

namespace {

void add_setup(Checksum& sum, const RaceSetup& setup) {
    const auto& [game, mode, rules, revision, track, speed, goal, seed, cars, head_start, assists,
                 house] = setup;
    sum.add_all(game, mode, rules, earliest_like(rules, revision));
    for (const char digit : track ? fingerprint(*track) : "") {
        sum.add(static_cast<unsigned char>(digit));
    }
    sum.add_all(speed, goal);
    sum.add_wide(seed);
    sum.add(cars);
    for (const CarId car : all_cars) {
        sum.add_all(head_start[car], assists[car]);
    }
    const auto& [stall, boost, items] = house;
    sum.add_all(stall, boost);
    for (const bool is_in_crates : items.values) {
        sum.add(is_in_crates);
    }
}

void add_lap(Checksum& sum, LapProgress lap) {
    const auto& [count, laps, touched] = lap;
    sum.add_all(count, laps, touched);
}

void add_kit(Checksum& sum, const Kit& kit) {
    const auto& [held, shielded, skid_left, tow_left, crate_wait, draft, chase] = kit;
    sum.add_all(held, shielded, skid_left, tow_left, crate_wait, draft, chase);
}

void add_hazards(Checksum& sum, const std::vector<Slick>& slicks,
                 const std::vector<Rocket>& rockets) {
    sum.add(count_of(slicks));
    for (const auto& [centre, owner, until] : slicks) {
        sum.add_all(centre, owner, until);
    }
    sum.add(count_of(rockets));
    for (const auto& [at, heading, target, lap, homing, age, hops_left] : rockets) {
        sum.add_all(at, heading, target, homing, age, count_of(hops_left));
        add_lap(sum, lap);
        for (const Hop hop : hops_left) {
            sum.add(hop.to);
        }
    }
}

void add_car(Checksum& sum, const Car& car) {
    const auto& [at, score, stall, wrecked, crashes, boost, lap, heading, sliding, grazes_in_slide,
                 moving, action_held, drafting, trail, headway, ground_gained, hollow, laden_moves,
                 held, finished_at, kit] = car;
    sum.add_all(at, score, stall, wrecked, crashes, boost, heading, sliding, grazes_in_slide,
                moving, action_held, drafting, trail, headway, ground_gained, hollow, laden_moves,
                held, finished_at);
    add_lap(sum, lap);
    add_kit(sum, kit);
}

void add_field(Checksum& sum, const Field& field) {
    const auto& [terrain, obstacles, crates] = field;
    // The terrain's features are the map's, and never change.
    sum.add_all(terrain.open, obstacles, crates);
}

} // namespace

std::uint64_t checksum_of(const Race& race) {
    Checksum sum;
    add_setup(sum, race.setup());
    const auto& [field, mode, cars, car_turns, winner, slicks, rockets, dice] = race.state();
    add_field(sum, field);
    std::visit([&sum](const Mode& each) { each.add_to(sum); }, mode);
    for (const Car& car : cars.values) {
        add_car(sum, car);
    }
    sum.add_all(car_turns, winner);
    add_hazards(sum, slicks, rockets);
    sum.add_wide(dice.state());
    return sum.value();
}

} // namespace rally86
