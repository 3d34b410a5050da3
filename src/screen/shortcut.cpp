#include "screen/shortcut.hpp"

namespace rally86 {

void add_arrows(Shortcuts& shortcuts, Axes axes, std::string_view label,
                const std::function<void(Point)>& move, Letters letters) {
    struct Arrow {
        Point step;
        Key key;
        Key on_gamepad;
        Key letter;
    };
    constexpr std::array<Arrow, 4> arrows{{{{-1, 0}, Key::left, Key::pad_left, Key::a},
                                           {{0, -1}, Key::up, Key::pad_up, Key::w},
                                           {{0, 1}, Key::down, Key::pad_down, Key::s},
                                           {{1, 0}, Key::right, Key::pad_right, Key::d}}};
    for (const Arrow& arrow : arrows) {
        if (axes == Axes::both || (axes == Axes::level) == (arrow.step.y == 0)) {
            shortcuts.push_back({{arrow.key, arrow.on_gamepad},
                                 label,
                                 [move, step = arrow.step] { move(step); },
                                 Listed::on_screen,
                                 true});
            if (letters == Letters::move) {
                shortcuts.back().chords.emplace_back(arrow.letter);
            }
        }
    }
}

std::vector<Chord> digit_keys(int digit) {
    return {Key::digit0 + digit, Key::numpad0 + digit};
}

} // namespace rally86
