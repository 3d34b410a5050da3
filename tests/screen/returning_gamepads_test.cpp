#include "support/pilot.hpp"

namespace rally86 {

namespace {

using FourModels = std::array<GamepadModel, 4>;

/// Seats whose gamepads have the numbers 0 to 3.
Seats seats_for_four() {
    Seats seats;
    for (const GamepadId gamepad : {0, 1, 2, 3}) {
        seats.claim(gamepad);
    }
    return seats;
}

} // namespace

TEST_CASE("unplugged gamepads get their own seats back in any order, by serial or by kind") {
    const FourModels by_serial{{{"a", "1"}, {"a", "2"}, {"a", "3"}, {"a", "4"}}};
    const FourModels by_kind{{{"a"}, {"b"}, {"c"}, {"d"}}};
    const FourModels mixed{{{"a", "0"}, {"b", "0"}, {"a", "1"}, {"c"}}};
    for (const FourModels& models : {by_serial, by_kind, mixed}) {
        std::array order{0, 1, 2, 3};
        do {
            Seats seats = seats_for_four();
            for (const int owner : order) {
                seats.unplug(owner, item(models, owner));
            }
            GamepadId first_free = 0;
            for (const int owner : order) {
                CHECK(seats.plug(first_free++, item(models, owner)) == item(all_seats, owner));
            }
        } while (std::ranges::next_permutation(order).found);
    }
}

TEST_CASE("a gamepad that comes back by cable is known by its serial") {
    Seats seats = seats_for_four();
    seats.unplug(1, {"cable"});
    seats.unplug(3, {"radio", "7"});
    CHECK(seats.plug(1, {"cable", "7"}) == Seat::fourth);
}

TEST_CASE("another gamepad takes the seat of an unplugged one only when it is pressed") {
    Seats seats;
    seats.claim(0, {Seat::second});
    seats.unplug(0, {"a", "1"});
    CHECK_FALSE(seats.plug(0, {"b"}));
    CHECK_FALSE(seats.plug(1, {"a", "2"}));
    CHECK(seats.claim(1, {Seat::first, Seat::second}) == Seat::second);
}

TEST_CASE("like gamepads that have come back to the wrong seats are swapped in the pause") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        Context& context = session.context();
        open_race(session, {.setup = on_first_circuit(1, 4),
                            .entrants = {{Seat::first, Seat::second, Seat::third, Seat::fourth}}});
        for (const GamepadId gamepad : {0, 1, 2, 3}) {
            session.press_on(gamepad, Key::left_stick);
        }
        session.send({GamepadSignal{1, std::nullopt}, GamepadSignal{3, std::nullopt}});
        session.plug_in(1, {});
        CHECK(context.seats.seat_of(1) == Seat::second);

        session.choose(session.text("controls.swap"));
        session.choose(context.text("controls.swap.pair", context.player_name(Seat::second),
                                    context.player_name(Seat::fourth)));
        CHECK_SHOWS(session, session.text("pause.title"));
        session.plug_in(3, {});
        CHECK(context.seats.gamepad(Seat::first) == 0);
        CHECK(context.seats.gamepad(Seat::second) == 3);
        CHECK(context.seats.gamepad(Seat::third) == 2);
        CHECK(context.seats.gamepad(Seat::fourth) == 1);
    }
}

} // namespace rally86
