#include "screen/widgets/menu.hpp"

#include "core/text.hpp"

namespace rally86 {

namespace {

constexpr int digit_width = 3;
constexpr int arrow_width = 2;

/// What stands before a label: its digit, or else a key that is not shown as its value.
std::optional<Message> mark_of(const MenuItem& entry) {
    if (entry.digit) {
        return Message::literal(std::to_string(*entry.digit));
    }
    return entry.key && !entry.value ? std::optional{chord_label(*entry.key)} : std::nullopt;
}

} // namespace

MenuItem switch_item(std::string_view label, bool& value) {
    return {.label = Message{label},
            .value = Message{value ? "value.on" : "value.off"},
            .adjust = [&value](int /*step*/) { value = !value; }};
}

MenuItem number_item(std::string_view label, int& value, Range range, int step) {
    return {.label = Message{label},
            .value = Message::literal(std::to_string(value)),
            .adjust = [&value, range, step](int direction) {
                value = range.clamp(value + direction * step);
            }};
}

MenuItem keyed_item(std::string_view label, Chord key, Callback action) {
    return {.label = Message{label},
            .choose = std::move(action),
            .value = chord_label(key),
            .key = key};
}

MenuItem with_description(MenuItem entry, Message description) {
    entry.description = std::move(description);
    return entry;
}

MenuItem with_note(MenuItem entry) {
    entry.description = Message{entry.label.text() + ".note"};
    return entry;
}

MenuItem set_apart(MenuItem entry) {
    entry.apart = true;
    return entry;
}

MenuItems numbered(MenuItems items) {
    int digit = 0;
    for (MenuItem& entry : items) {
        entry.digit = ++digit % 10;
    }
    return items;
}

void MenuScreen::refresh() {
    items_ = items();
    selected_ = std::min(selected_, count_of(items_) - 1);
}

Shortcuts MenuScreen::shortcuts() {
    Shortcuts table = menu_shortcuts();
    table.push_back(back_shortcut());
    return table;
}

Shortcuts MenuScreen::menu_shortcuts() {
    Shortcuts table;
    add_arrows(table, Axes::upright, "keys.move", [this](Point step) {
        selected_ = wrap(selected_ + step.y, count_of(items_));
        context().play(Cue::move);
    });
    if (std::ranges::any_of(items_,
                            [](const MenuItem& entry) { return entry.adjust != nullptr; })) {
        add_arrows(table, Axes::level, "keys.change", [this](Point step) { adjust(step.x); });
    }
    table.push_back({confirm_keys(), "keys.choose", [this] { choose(selected_); }});
    for (int index = 0; index < count_of(items_); ++index) {
        const MenuItem& entry = item(items_, index);
        std::vector<Chord> chords = entry.digit ? digit_keys(*entry.digit) : std::vector<Chord>{};
        if (entry.key) {
            chords.push_back(*entry.key);
        }
        if (!chords.empty()) {
            table.push_back({std::move(chords), "keys.choose_at_once",
                             [this, index] { choose(index); }, Listed::in_help});
        }
    }
    return table;
}

void MenuScreen::point(const MouseSignal& mouse) {
    // The click that has opened this menu ends on it, and must not select a row.
    if (mouse.action == MouseAction::left_up || mouse.action == MouseAction::right_up) {
        return;
    }
    for (int index = 0; index < count_of(items_); ++index) {
        const Rect row = row_of(index);
        if (!row.contains(mouse.cell)) {
            continue;
        }
        selected_ = index;
        const auto& value = item(items_, index).value;
        const int left_arrow =
            row.right() - 1 - 2 * arrow_width - (value ? width_of(text(*value)) : 0);
        const bool click = mouse.action == MouseAction::left_down;
        if (mouse.action == MouseAction::wheel_down ||
            (click && value && std::abs(mouse.cell.x - left_arrow) <= 1)) {
            adjust(-1);
        } else if (mouse.action == MouseAction::wheel_up) {
            adjust(1);
        } else if (click) {
            choose(index);
        }
    }
}

void MenuScreen::choose(int index) {
    selected_ = index;
    if (const auto& action = item(items_, index).choose) {
        context().play(Cue::choose);
        before_choice();
        action();
    } else {
        adjust(1);
    }
}

void MenuScreen::adjust(int step) {
    if (const auto& change = item(items_, selected_).adjust) {
        context().play(Cue::move);
        change(step);
    }
}

Rect MenuScreen::row_of(int index) const {
    const auto gaps = std::count_if(items_.begin(), items_.begin() + index + 1,
                                    [](const MenuItem& entry) { return entry.apart; });
    return menu_area().row(index + static_cast<int>(gaps));
}

Size MenuScreen::menu_size() const {
    Size size;
    for (const MenuItem& entry : items_) {
        const int value = entry.value ? width_of(text(*entry.value)) + 2 * arrow_width + 1 : 0;
        size.width = std::max(size.width, width_of(text(entry.label)) + value +
                                              (mark_of(entry) ? digit_width : 0) + 2);
        size.height += entry.apart ? 2 : 1;
    }
    return size;
}

void MenuScreen::draw_menu(Canvas& canvas) const {
    for (int index = 0; index < count_of(items_); ++index) {
        const MenuItem& entry = item(items_, index);
        const bool chosen = index == selected_;
        const auto ink = [chosen](Colour usual) {
            return Style{chosen ? Colour::background : usual};
        };
        if (chosen) {
            canvas.fill(row_of(index), Colour::accent);
        }
        Rect row = row_of(index).inset(1, 0);
        const auto advance_to = [&row](int x) { row = {x, row.y, row.right() - x, 1}; };
        if (const auto mark = mark_of(entry)) {
            canvas.write(row, text(*mark), ink(Colour::accent));
            advance_to(row.x + digit_width);
        }
        advance_to(canvas.write(row, text(entry.label), ink(Colour::text)).x + 1);
        if (entry.value) {
            const bool arrows = chosen && entry.adjust;
            canvas.write(row, (arrows ? "◀ " : "") + text(*entry.value) + (arrows ? " ▶" : "  "),
                         ink(Colour::dim), Align::right);
        }
    }
}

void MenuScreen::draw_description(Canvas& canvas, Rect area, Align align) const {
    if (items_.empty()) {
        return;
    }
    if (const auto& description = item(items_, selected_).description) {
        canvas.write_lines(area, text(*description), {Colour::dim}, align);
    }
}

} // namespace rally86
