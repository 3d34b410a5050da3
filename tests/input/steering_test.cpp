#include "input/steering.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

/// A key that is down from one tick until just before another.
struct Held {
    std::string_view key;
    Ticks from = 0;
    Ticks until = 0;
};

/// The keys of a car's first five car turns, which fall on ticks 11, 23, 35, 47 and 59.
std::string turns_of(std::initializer_list<Held> keys, SteeringOptions options = {}) {
    Steering steering;
    std::string turns;
    for (Ticks now = 0; now < 5 * options.turn; ++now) {
        CarInput held;
        for (const auto& [key, from, until] : keys) {
            if (now == from) {
                steering.press(input(key), options);
            }
            held = held | (now >= from && now < until ? input(key) : CarInput{});
        }
        steering.hold(held);
        if ((now + 1) % options.turn == 0) {
            const CarInput taken = steering.take(options);
            turns += turns.empty() ? "" : " ";
            turns += taken == CarInput{} ? "-" : "";
            for (const char letter : std::string_view{"LRUDF"}) {
                turns.append((taken | input({&letter, 1})) == taken ? 1 : 0, letter);
            }
        }
    }
    return turns;
}

} // namespace

TEST_CASE("a tap shorter than a turn moves exactly one cell, wherever it falls") {
    for (Ticks from = 0; from < 12; ++from) {
        for (Ticks length = 0; length < 12; ++length) {
            const std::string turns = turns_of({{"R", from, from + length}});
            REQUIRE_MESSAGE(std::ranges::count(turns, 'R') == 1, from, " ", length, ": ", turns);
        }
    }
}

TEST_CASE("two keys that land within the diagonal time are one diagonal") {
    CHECK(turns_of({{"R", 2, 3}, {"U", 5, 6}}) == "RU - - - -");
    CHECK(turns_of({{"R", 10, 40}, {"U", 13, 40}}) == "- RU RU - -");
    CHECK(turns_of({{"R", 10, 40}, {"U", 13, 40}}, {.diagonal_time = 0}) == "R RU RU - -");
}

TEST_CASE("a diagonal goes on for the diagonal time after one of its keys is let go") {
    CHECK(turns_of({{"R", 0, 33}, {"U", 1, 36}}) == "RU RU RU - -");
    CHECK(turns_of({{"R", 0, 30}, {"U", 1, 50}}) == "RU RU U U -");
}

TEST_CASE("taps further apart take a turn each, and two are queued at most") {
    CHECK(turns_of({{"R", 0, 1}, {"U", 5, 6}}) == "R U - - -");
    CHECK(turns_of({{"R", 0, 1}, {"R", 4, 5}, {"R", 8, 9}}) == "R R - - -");
    CHECK(turns_of({{"R", 0, 60}, {"U", 20, 26}}) == "R RU R R R");
}

TEST_CASE("the later of two opposite keys wins, but classic rules pass both on") {
    CHECK(turns_of({{"L", 0, 60}, {"R", 14, 40}}) == "L R R L L");
    CHECK(turns_of({{"L", 0, 60}, {"R", 14, 40}}, {.opposite_keys = OppositeKeys::cancel}) ==
          "L LR LR L L");
}

TEST_CASE("the action key needs only a tap") {
    CHECK(turns_of({{"R", 0, 40}, {"F", 14, 14}}) == "R RF R - -");
}

TEST_CASE("with the option, a car keeps going after a tap") {
    CHECK(turns_of({{"R", 0, 1}, {"U", 26, 27}}, {.keep_going = true}) == "R R U U U");
}

TEST_CASE("taps during a stall are dropped") {
    Steering steering;
    steering.press(input("RF"), {.diagonal_time = 0});
    steering.hold({});
    steering.drop_taps();
    CHECK(steering.take({.diagonal_time = 0}) == CarInput{});
}

} // namespace rally86
