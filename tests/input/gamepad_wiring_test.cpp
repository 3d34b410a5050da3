#include "input/gamepad_wiring.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_CASE("a wiring gives buttons, halves of axes and whole axes their positions") {
    const GamepadWiring wiring{
        "*,a:b2,b:b10,dpup:-a7,dpdown:+a7,lefttrigger:a2,righttrigger:a5~,leftx:a0,lefty:a1,"};
    CHECK(item(wiring.positions(), 2) == Key::gamepad_south);
    CHECK(item(wiring.positions(), 10) == Key::gamepad_east);
    CHECK(item(wiring.positions(), 0) == Key::none);
    CHECK(wiring.state_of({}, std::array{0., 0., -1., 0., 0., 1., 0., 0.}).held.empty());

    const GamepadState state =
        wiring.state_of(std::array{2}, std::array{.5, -1., 1., 0., 0., -1., 0., -1.});
    KeySet expected;
    for (const Key key :
         {Key::gamepad_south, Key::gamepad_up, Key::left_trigger, Key::right_trigger}) {
        expected.set(key, true);
    }
    CHECK(state.held == expected);
    CHECK(state.stick == Point{50, -100});
}

TEST_CASE("a wiring skips what it cannot read, and may have no stick") {
    const GamepadWiring wiring{"a:,b:b,x:h0.1,y:b999,start:b-1,back:-,dpleft:-a0,"};
    CHECK(wiring.positions() == decltype(wiring.positions()){});
    const GamepadState state = wiring.state_of({}, std::array{-1., 0.});
    CHECK(state.held.has(Key::gamepad_left));
    CHECK(state.stick == Point{});
}

} // namespace rally86
