#include "screen/shortcut.hpp"

namespace rally86 {

void add_arrows(Shortcuts& shortcuts, Axes axes, std::string_view label,
                const std::function<void(Point)>& move) {
    struct Arrow {
        Point step;
        Key key;
        Key on_gamepad;
    };
    constexpr std::array<Arrow, 4> arrows{{{{-1, 0}, Key::left, Key::gamepad_left},
                                           {{0, -1}, Key::up, Key::gamepad_up},
                                           {{0, 1}, Key::down, Key::gamepad_down},
                                           {{1, 0}, Key::right, Key::gamepad_right}}};
    for (const Arrow& arrow : arrows) {
        if (axes == Axes::both || (axes == Axes::level) == (arrow.step.y == 0)) {
            shortcuts.push_back({{arrow.key, arrow.on_gamepad},
                                 label,
                                 [move, step = arrow.step] { move(step); },
                                 Listed::on_screen,
                                 true});
        }
    }
}

Key arrow_at(Key place) {
    switch (place) {
    case Key::w: return Key::up;
    case Key::a: return Key::left;
    case Key::s: return Key::down;
    case Key::d: return Key::right;
    default: return Key::none;
    }
}

std::vector<Chord> digit_keys(int digit) {
    return {Key::digit0 + digit, Key::numpad0 + digit};
}

} // namespace rally86
