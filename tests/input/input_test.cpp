#include "input/devices.hpp"
#include "input/stick.hpp"
#include "ui/tick_clock.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_CASE("a stick has a round dead zone and eight sectors") {
    CHECK(stick_step({24, 24}, 35, {}) == Point{});
    CHECK(stick_step({26, 26}, 35, {}) == Point{1, 1});
    CHECK(stick_step({100, -40}, 35, {}) == Point{1, 0});
    CHECK(stick_step({100, -43}, 35, {}) == Point{1, -1});
}

TEST_CASE("a stick on an edge keeps its direction") {
    CHECK(stick_step({100, -48}, 35, {1, 0}) == Point{1, 0});
    CHECK(stick_step({100, -60}, 35, {1, 0}) == Point{1, -1});
    CHECK(stick_step({32, 0}, 35, {1, 0}) == Point{1, 0});
    CHECK(stick_step({29, 0}, 35, {1, 0}) == Point{});
}

TEST_CASE("a tap within one tick is a press, and the system's repeats are not") {
    Devices devices;
    const Input& tap =
        devices.read({KeySignal{Key::w, true}, KeySignal{Key::w, true}, KeySignal{Key::w, false}});
    CHECK(tap.presses.size() == 1);
    CHECK_FALSE(tap.keyboard.has(Key::w));
}

TEST_CASE("losing the focus releases every key, and counts only if it lasts the tick") {
    Devices devices;
    devices.read({KeySignal{Key::w, true}});
    CHECK_FALSE(devices.read({FocusSignal{false}, FocusSignal{true}}).focus_lost);
    CHECK(devices.read({}).keyboard.empty());
    CHECK(devices.read({FocusSignal{false}}).focus_lost);
}

TEST_CASE("every key's name leads back to it") {
    for (int index = 0; index < key_count; ++index) {
        CHECK(key_named(key_name(Key::none + index)) == Key::none + index);
    }
}

TEST_CASE("a minute has 7,200 ticks at any frame rate, with or without input") {
    using namespace std::chrono_literals;
    for (const int frames : {30, 60, 144}) {
        TickClock clock{{}};
        Ticks ticks = 0;
        for (int frame = 1; frame <= 60 * frames; ++frame) {
            ticks += clock.take_due(
                TickClock::Time{} + std::chrono::nanoseconds{1s} * frame / frames, frame % 7 == 0);
        }
        CHECK(ticks == 7200);
        CHECK(clock.take_due(TickClock::Time{} + 70s, false) == 1);
    }
}

} // namespace rally86
