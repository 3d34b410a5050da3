#include "support/monkey.hpp"

#include "core/range.hpp"

namespace rally86 {

namespace {

/// Keys that lead somewhere come up more often, or the monkey would seldom leave the title.
Key random_key(Random& random) {
    using enum Key;
    constexpr std::array useful{enter, enter, space,  up, down,   down,   left,
                                right, tab,   escape, f5, digit1, digit2, digit3};
    return random.chance(60) ? random.pick(useful) : none + random.below(gamepad_left - none);
}

GamepadSignal random_gamepad(Random& random) {
    GamepadState state;
    if (random.chance(40)) {
        state.stick = {random.within({-100, 100}), random.within({-100, 100})};
    }
    state.held.set(Key::gamepad_left + random.below(Key::button0 - Key::gamepad_left),
                   random.chance(60));
    if (random.chance(30)) {
        state.raw.push_back({static_cast<RawControl::Kind>(random.below(3)), random.below(40), 1});
    }
    GamepadSignal signal{random.below(random.chance(90) ? 2 : most_gamepads), state};
    if (random.chance(3)) {
        signal.state.reset();
    } else if (random.chance(3)) {
        signal.model = {
            .guid = "00", .style = random.pick(all_of<ButtonStyle>()), .known = random.chance(90)};
    }
    return signal;
}

} // namespace

Signals random_signals(Random& random) {
    Signals signals;
    while (random.chance(12)) {
        const int kind = random.below(100);
        if (kind < 55) {
            const Key key = random_key(random);
            const bool with_ctrl = random.chance(8);
            signals.insert(signals.end(),
                           {KeySignal{Key::left_ctrl, with_ctrl}, KeySignal{key, true},
                            KeySignal{key, !is_modifier(key) && random.chance(10)}});
        } else if (kind < 65) {
            signals.emplace_back(
                TextSignal{random.pick(std::u32string_view{U" X+$Ж:12ё\"\\/\u0306漢😀\x1B"})});
        } else if (kind < 85) {
            signals.emplace_back(MouseSignal{static_cast<MouseAction>(random.below(7)),
                                             {random.within({-2, 80}), random.within({-2, 32})}});
        } else if (kind < 99) {
            signals.emplace_back(random_gamepad(random));
        } else {
            signals.emplace_back(FocusSignal{random.chance(50)});
        }
    }
    return signals;
}

} // namespace rally86
