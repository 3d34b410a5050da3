#include "input/gamepad.hpp"

namespace rally86 {

namespace {

/// In the order of `Key`, from `gamepad_start`.
using ButtonNames = std::array<std::string_view, Key::button0 - Key::gamepad_start>;

constexpr ButtonNames xbox_names{"Start", "A",  "B",  "X",    "Y",  "LB",
                                 "RB",    "LT", "RT", "Back", "LS", "RS"};
constexpr ButtonNames nintendo_names{"+", "B",  "A",  "Y", "X",  "L",
                                     "R", "ZL", "ZR", "-", "LS", "RS"};
/// The four shapes are keys of the string table, since their names are translated.
constexpr ButtonNames playstation_names{"Options",
                                        "button.cross",
                                        "button.circle",
                                        "button.square",
                                        "button.triangle",
                                        "L1",
                                        "R1",
                                        "L2",
                                        "R2",
                                        "Share",
                                        "L3",
                                        "R3"};

} // namespace

ButtonStyle style_by_maker(int maker) {
    constexpr int sony = 0x054C;
    constexpr int nintendo = 0x057E;
    switch (maker) {
    case sony: return ButtonStyle::playstation;
    case nintendo: return ButtonStyle::nintendo;
    default: return ButtonStyle::xbox;
    }
}

Key GamepadModel::position_of(Key key) const {
    const Key position = is_raw_button(key) ? item(positions, key - Key::button0) : Key::none;
    return position != Key::none ? position : key;
}

Message GamepadModel::label(Key key) const {
    const Key position = position_of(key);
    if (!is_button(position) || is_raw_button(position)) {
        return key_label(position);
    }
    // A plain gamepad has numbers on most of its buttons, but words on these two.
    const bool has_word = position == Key::gamepad_start || position == Key::gamepad_select;
    if (style == ButtonStyle::numbered) {
        const auto raw = std::ranges::find(positions, position);
        if (has_word || raw != positions.end()) {
            return key_label(has_word ? position
                                      : Key::button0 + static_cast<int>(raw - positions.begin()));
        }
    }
    constexpr EnumMap<ButtonStyle, ButtonNames> by_style{
        {xbox_names, playstation_names, nintendo_names, xbox_names}};
    const std::string_view word = item(by_style[style], position - Key::gamepad_start);
    return word.starts_with("button.") ? Message{word} : Message::literal(word);
}

} // namespace rally86
