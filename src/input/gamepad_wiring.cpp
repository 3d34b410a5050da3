#include "input/gamepad_wiring.hpp"

#include "core/range.hpp"
#include "input/gamepad_quiz.hpp"

#include <charconv>
#include <cmath>

namespace rally86 {

namespace {

/// The control that one field of a mapping names: "b3", "-a1", "+a1", "a5" or "a5~".
std::optional<RawControl> control_of_field(std::string_view fields, std::string_view name) {
    const std::string all = ',' + std::string{fields};
    const std::size_t found = all.find(',' + std::string{name} + ':');
    if (found == std::string::npos) {
        return std::nullopt;
    }
    std::string_view source = std::string_view{all}.substr(found + name.size() + 2);
    source = source.substr(0, source.find(','));
    const int end = source.starts_with('-') || source.ends_with('~') ? -1 : 1;
    source.remove_prefix(std::min(source.find_first_not_of("+-"), source.size()));
    int number = 0;
    if (source.empty() ||
        std::from_chars(source.data() + 1, source.data() + source.size(), number).ec !=
            std::errc{}) {
        return std::nullopt;
    }
    switch (source.front()) {
    case 'b': return RawControl{RawControl::Kind::button, number};
    case 'a': return RawControl{RawControl::Kind::axis, number, end};
    default: return std::nullopt;
    }
}

} // namespace

GamepadWiring::GamepadWiring(std::string_view fields)
    : has_stick_(control_of_field(fields, "leftx").has_value()) {
    const auto add = [&](Key position, std::string_view name) {
        if (const auto control = control_of_field(fields, name)) {
            controls_.emplace_back(*control, position);
        }
    };
    for (const auto& [position, name] : GamepadQuiz::questions) {
        add(position, name);
    }
    add(Key::left_stick, "leftstick");
    add(Key::right_stick, "rightstick");
}

std::array<Key, gamepad_buttons> GamepadWiring::positions() const {
    std::array<Key, gamepad_buttons> positions{};
    for (const auto& [control, position] : controls_) {
        if (control.kind == RawControl::Kind::button &&
            Range{0, gamepad_buttons - 1}.contains(control.number)) {
            item(positions, control.number) = position;
        }
    }
    return positions;
}

GamepadState GamepadWiring::state_of(std::span<const int> buttons,
                                     std::span<const double> axes) const {
    constexpr double pushed = 0.6;
    GamepadState state;
    for (const int number : buttons) {
        state.raw.push_back({RawControl::Kind::button, number});
    }
    for (int number = 0; number < count_of(axes); ++number) {
        if (const double value = item(axes, number); std::abs(value) > pushed) {
            state.raw.push_back({RawControl::Kind::axis, number, value < 0 ? -1 : 1});
        }
    }
    for (const auto& [control, position] : controls_) {
        state.held.set(position, contains(state.raw, control));
    }
    if (has_stick_ && axes.size() >= 2) {
        state.stick = {static_cast<int>(axes[0] * 100), static_cast<int>(axes[1] * 100)};
    }
    return state;
}

} // namespace rally86
