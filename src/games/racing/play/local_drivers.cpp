#include "games/racing/play/local_drivers.hpp"

#include "drivers/driver.hpp"

namespace rally86 {

InputSource LocalDrivers::source_for(CarId car, const Race& race) {
    if (const auto seat = match_.seat_of(car)) {
        return [this, car, &steering = steering_[*seat]](const Race& now) {
            // A tap is kept for the turn after one that the flag has cost.
            const bool loses_turn = now.car(car).held && !now.car(car).is_waiting();
            return loses_turn ? CarInput{} : steering.take(steering_options());
        };
    }
    return driver_source(race, car, level_of(match_.entrants[car], context_.settings).value());
}

SteeringOptions LocalDrivers::steering_options() const {
    const Settings& settings = context_.settings;
    return {.opposite_keys = match_.setup.ruleset().opposite_keys,
            .diagonal_time = settings.diagonal_time,
            .keep_going = settings.keep_going,
            .turn = turn_ticks(match_.setup.speed)};
}

bool LocalDrivers::take(const Press& press, const Callback& pause) {
    // Alt+Enter is fullscreen, though Enter is a player's key.
    if (press.chord == Chord{Key::enter, {.alt = true}}) {
        return false;
    }
    for (const Seat seat : all_seats) {
        const auto control = controllers().control(seat, press);
        if (!control) {
            continue;
        }
        if (press.repeat) {
            return true;
        }
        if (*control == Control::pause) {
            pause();
        } else {
            steered_[seat] = steered_[seat] || *control != Control::action;
            steering_[seat].press(input_of(*control), steering_options());
        }
        return true;
    }
    return false;
}

void LocalDrivers::hold(const Input& input, const Race& race, bool counting_down) {
    for (const CarId car : race.cars()) {
        if (const auto seat = match_.seat_of(car)) {
            const CarInput held = controllers().held(*seat, input);
            steered_[*seat] = steered_[*seat] || held.step() != Point{};
            steering_[*seat].hold(held);
            // A graze is too short to cost the player a tap.
            const bool wrecked = race.car(car).wrecked && race.car(car).stall > 0;
            if (counting_down || wrecked || race.car(car).is_waiting()) {
                steering_[*seat].drop_taps();
            }
        }
    }
}

std::vector<Seat> LocalDrivers::unsteered_seats() const {
    std::vector<Seat> seats = has_been_steered() ? match_.seats() : std::vector<Seat>{};
    std::erase_if(seats, [this](Seat seat) { return steered_[seat]; });
    return seats;
}

void LocalDrivers::rumble(const CarTurn& car_turn) {
    if (const auto seat = match_.seat_of(car_turn.car)) {
        if (car_turn.has(CarEvent::scored) || car_turn.has(CarEvent::stole_flag)) {
            context_.rumble(Rumble::Kind::point, *seat, match_.people());
        } else if (car_turn.wrecks_car() || car_turn.has(CarEvent::knocked_out)) {
            context_.rumble(Rumble::Kind::crash, *seat, match_.people());
        }
    }
}

} // namespace rally86
