#include "screen/key_hints.hpp"

#include "core/text.hpp"

namespace rally86 {

namespace {

/// "←↑↓→" for arrows, "1-9" for a long run, and "PgUp/PgDn" for the rest.
std::string joined(const std::vector<std::string>& keys) {
    const bool signs = std::ranges::all_of(
        keys, [](const std::string& key) { return width_of(key) == 1 && key.size() > 1; });
    if (!signs && keys.size() > 2) {
        return keys.front() + '-' + keys.back();
    }
    std::string text;
    for (const std::string& key : keys) {
        text += text.empty() || signs ? key : '/' + key;
    }
    return text;
}

} // namespace

std::vector<KeyHint> hints_for(const Shortcuts& shortcuts, Listed listed, Device device,
                               const GamepadModel& gamepad, const Language& language) {
    const auto on_device = [device](Chord chord) {
        return on_gamepad(chord.key) == (device == Device::gamepad);
    };
    std::vector<KeyHint> hints;
    for (auto shortcut = shortcuts.begin(); shortcut != shortcuts.end();) {
        const std::string_view label = shortcut->label;
        std::vector<std::string> keys;
        std::vector<int> rows;
        for (; shortcut != shortcuts.end() && shortcut->label == label; ++shortcut) {
            const auto chord = std::ranges::find_if(shortcut->chords, on_device);
            if (chord != shortcut->chords.end() && shortcut->listed <= listed) {
                keys.push_back(translate(on_gamepad(chord->key) ? gamepad.label(chord->key)
                                                                : chord_label(*chord),
                                         language));
                rows.push_back(static_cast<int>(shortcut - shortcuts.begin()));
            }
        }
        if (!keys.empty()) {
            hints.push_back({joined(keys), translate(Message{label}, language), std::move(rows)});
        }
    }
    return hints;
}

std::optional<int> hinted_row_at(const Canvas& canvas, Point cell,
                                 const std::vector<KeyHint>& hints) {
    std::u32string drawn;
    for (const Point at : whole_screen.row(cell.y)) {
        drawn += canvas[at].glyph.character();
    }
    for (const KeyHint& hint : hints) {
        const std::u32string words = decode(hint.keys + ' ' + hint.action);
        const std::size_t start = drawn.find(words);
        const int offset = cell.x - static_cast<int>(start);
        if (start == std::u32string::npos || offset < 0 || offset >= count_of(words)) {
            continue;
        }
        const bool one_sign_each = width_of(hint.keys) == count_of(hint.rows);
        if (hint.rows.size() == 1 || one_sign_each) {
            return item(hint.rows, std::min(offset, count_of(hint.rows) - 1));
        }
    }
    return std::nullopt;
}

void draw_hints(Canvas& canvas, Rect row, const std::vector<KeyHint>& hints) {
    int width = 0;
    for (const KeyHint& hint : hints) {
        width += width_of(hint.keys) + 1 + width_of(hint.action);
    }
    const int gaps = std::max(count_of(hints) - 1, 1);
    const int gap = std::clamp((row.width - width) / gaps, 1, 3);
    Point at{row.x + std::max((row.width - width - gap * (count_of(hints) - 1)) / 2, 0), row.y};
    for (const KeyHint& hint : hints) {
        at = canvas.write(at, hint.keys + ' ', {Colour::accent});
        at = canvas.write(at, hint.action, {Colour::dim}) + Point{gap, 0};
    }
}

} // namespace rally86
