#include "support/aimless_players.hpp"

#include "drivers/simulation.hpp"

namespace rally86 {

namespace {

/// The keys for a quickest way to one of some cells. They are none once the car is there.
CarInput keys_towards(const Race& race, const CellSet& cells) {
    const Terrain& terrain = race.field().terrain;
    const Point at = race.car(race.due()).at;
    if (cells.empty() || cells.contains(at)) {
        return {};
    }
    const auto move = Reach::to(terrain, cells, at).move_nearer(terrain, at, at);
    if (!move) {
        return {};
    }
    return CarInput::towards(move->passage != nullptr ? move->passage->hops.front().step()
                                                      : move->to - at);
}

/// The cell nearest to the arena's centre that the first car can stop on.
Point middle_of_arena(const Race& race) {
    const Size size = race.track().layout.signs.size();
    const Point centre{size.width / 2, size.height / 2};
    return std::ranges::min(flood(race.field().terrain, race.car(CarId::first).at).cells(), {},
                            [&](Point cell) { return dot(cell - centre, cell - centre); });
}

class AimlessPlayer {
public:
    AimlessPlayer(const Race& race, Aimless way)
        : way_(way), random_(~race.setup().seed), middle_(middle_of_arena(race)),
          held_(CarInput::towards(random_.pick(all_steps))) {}

    CarInput operator()(const Race& race) {
        const Car& car = race.car(race.due());
        const CarInput tap{.action = !car.action_held};
        switch (way_) {
        case Aimless::no_keys: break;
        case Aimless::action_held: return {.action = true};
        case Aimless::action_tapped: return tap;
        case Aimless::action_timed: return is_worth_an_item(race, car) ? tap : CarInput{};
        case Aimless::random_keys: return random_keys(1);
        case Aimless::random_keys_held: return random_keys(12);
        case Aimless::one_key_held: return held_ | tap;
        case Aimless::parked_in_the_middle: return keys_towards(race, CellSet{middle_}) | tap;
        case Aimless::parked_by_a_crate: return keys_for_crates(race, car) | tap;
        case Aimless::circling: return circle(race) | tap;
        case Aimless::bouncing: return bounce(race, car) | tap;
        case Aimless::waiting_for_the_flag: return keys_for_near_flag(race, car).value_or(tap);
        case Aimless::living_on_tows:
            return keys_for_near_flag(race, car).value_or(keys_for_crates(race, car) | tap);
        }
        return {};
    }

private:
    static bool is_worth_an_item(const Race& race, const Car& car) {
        return car.kit.item != Item::tow || !race.mode().to_flag() ||
               race.mode().to_flag()->moves_at(car.at) <= 2 * Kit::tow_car_turns;
    }

    static std::optional<CarInput> keys_for_near_flag(const Race& race, const Car& car) {
        constexpr int few_moves = 6;
        if (race.mode().to_flag()->moves_at(car.at) > few_moves) {
            return std::nullopt;
        }
        return keys_towards(race, CellSet{race.flag().value()});
    }

    CarInput keys_for_crates(const Race& race, const Car& car) {
        const CellSet& crates = race.field().crates;
        return crates.contains(car.at) ? CarInput::towards(random_.pick(all_steps))
                                       : keys_towards(race, crates);
    }

    CarInput circle(const Race& race) {
        if (--turns_left_ <= 0) {
            const auto [x, y] = held_.step();
            held_ = CarInput::towards({std::clamp(x - y, -1, 1), std::clamp(x + y, -1, 1)});
            turns_left_ = 1 + static_cast<int>(race.setup().seed % 8);
        }
        return held_;
    }

    CarInput bounce(const Race& race, const Car& car) {
        if (!car.moving || !race.can_step(race.due(), held_.step())) {
            held_ = CarInput::towards(random_.pick(all_steps));
        }
        return race.can_step(race.due(), held_.step()) ? held_ : CarInput{};
    }

    CarInput random_keys(int longest_hold) {
        if (--turns_left_ <= 0) {
            held_ = CarInput::towards({random_.within({-1, 1}), random_.within({-1, 1})});
            turns_left_ = random_.within({1, longest_hold});
        }
        return held_ | CarInput{.action = random_.chance(50)};
    }

    Aimless way_;
    Random random_;
    Point middle_;
    CarInput held_;
    int turns_left_ = 0;
};

} // namespace

Race aimless_race(const RaceSetup& setup, Aimless way, Level rival) {
    RaceSession session = computer_session(setup, {{rival, rival}});
    session.set_source(CarId::first, AimlessPlayer{session.race(), way});
    play_out(session);
    return session.race();
}

} // namespace rally86
