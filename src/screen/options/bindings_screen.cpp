#include "screen/options/bindings_screen.hpp"

#include "core/text.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

namespace {

constexpr int slot_count = count_of(all_of<Slot>());
constexpr Rect table_cells{0, 0, count_of(all_seats) * slot_count, count_of(all_of<Control>())};
constexpr int columns_in_view = 2 * slot_count;

/// The screen has room for two seats: the pair that the cursor is in.
Rect cells_in_view(Point cursor) {
    return {cursor.x / columns_in_view * columns_in_view, 0, columns_in_view, table_cells.height};
}

BindingPlace place_at(Point cell) {
    return {static_cast<Seat>(cell.x / slot_count), static_cast<Control>(cell.y),
            static_cast<Slot>(cell.x % slot_count)};
}

Rect area_of(Point cell) {
    const int column = cell.x % columns_in_view;
    return {17 + column * 10 + column / slot_count, 5 + cell.y * 2, 9, 1};
}

/// A warning if a player has no key to steer or boost, as after a swap with an empty slot.
std::optional<Message> missing_key_warning(const Bindings& bindings, Point cursor) {
    for (const Seat seat : contains(duel_seats, place_at(cursor).seat) ? duel_seats : extra_seats) {
        for (const Control control : all_of<Control>()) {
            const auto& slots = bindings[seat][control];
            if (control <= Control::action && slots[Slot::key] == Key::none &&
                slots[Slot::other_key] == Key::none) {
                return Message{"bindings.gap", encode(sign_of(usual_car(seat))),
                               message_for("control", control)};
            }
        }
    }
    return std::nullopt;
}

} // namespace

Shortcuts BindingsScreen::shortcuts() {
    if (waiting_ > 0) {
        return {{pause_keys(), "keys.cancel", [this] { waiting_ = 0; }}};
    }
    Shortcuts table;
    add_arrows(table, Axes::both, "keys.move", [this](Point step) {
        cursor_ = wrap(cursor_ + step, table_cells.size());
        context().play(Cue::move);
    });
    table.push_back({confirm_keys(), "keys.change", [this] { begin_waiting(); }});
    const auto clear = [this] { bind(context().settings.bindings, place_at(cursor_), Key::none); };
    const auto reset = [this] {
        confirm(context(), Message{"bindings.reset"}, "bindings.reset.yes",
                [this] { context().settings.bindings = Settings{}.bindings; });
    };
    // A pad on the screen presses these keys, and would lose a direction with one.
    if (!context().hardware.has_touch_pads) {
        table.push_back({{Key::del, Key::backspace, Key::gamepad_west}, "keys.clear", clear});
    }
    table.push_back({{Key::r, Key::gamepad_start}, "keys.reset", reset, Listed::in_help});
    table.push_back(back_shortcut());
    return table;
}

void BindingsScreen::begin_waiting() {
    waiting_ = 5 * ticks_per_second;
    context().play(Cue::choose);
}

bool BindingsScreen::take(const Press& press) {
    if (waiting_ == 0 || contains(pause_keys(), Chord{press.key()})) {
        return false;
    }
    const BindingPlace place = place_at(cursor_);
    if (!press.repeat && press.key() != Key::none && fits(press.key(), place.slot)) {
        bind(context().settings.bindings, place, press.key());
        context().play(Cue::choose);
        waiting_ = 0;
    }
    return true;
}

void BindingsScreen::point(const MouseSignal& mouse) {
    for (const Point cell : cells_in_view(cursor_)) {
        if (mouse.action == MouseAction::left_down && area_of(cell).contains(mouse.cell)) {
            cursor_ = cell;
            begin_waiting();
        }
    }
}

Message BindingsScreen::label_at(BindingPlace place) const {
    const Key key = context().settings.bindings[place.seat][place.control][place.slot];
    if (place.slot != Slot::button) {
        return key != Key::none ? context().hardware.layout.label(key) : Message::literal("·");
    }
    const GamepadModel& model =
        item(context().hardware.gamepads,
             context().seats.gamepad(place.seat).value_or(context().last_gamepad));
    if (key != Key::none) {
        return model.label(key);
    }
    if (place.control <= Control::right) {
        return Message{"bindings.dpad"};
    }
    if (place.control == Control::action) {
        return Message{"bindings.any_button"};
    }
    return place.control == Control::pause ? model.label(Key::gamepad_start)
                                           : Message::literal("·");
}

void BindingsScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("controls.rebind"));
    const bool first_pair = contains(duel_seats, place_at(cursor_).seat);
    canvas.write(Rect{1, 2, 15, 1}, first_pair ? "@ Ф ▶" : "◀ $ Ж", {Colour::dim}, Align::right);
    for (const Seat seat : first_pair ? duel_seats : extra_seats) {
        const Rect heading{area_of({static_cast<int>(seat) * slot_count, 0}).x, 2, 29, 1};
        canvas.fill(heading, colour_of(usual_car(seat)));
        canvas.write(heading, encode(sign_of(usual_car(seat))), {Colour::background},
                     Align::centre);
    }
    for (const Point cell : cells_in_view(cursor_)) {
        const BindingPlace place = place_at(cell);
        const Rect area = area_of(cell);
        const bool selected = cell == cursor_;
        canvas.fill(area, selected ? Colour::accent : Colour::panel);
        canvas.write(area, selected && waiting_ > 0 ? "?" : text(label_at(place)),
                     {selected ? Colour::background : Colour::text}, Align::centre);
        if (cell.x % columns_in_view == 0) {
            canvas.write(Rect{1, area.y, 15, 1}, text(message_for("control", place.control)),
                         {Colour::dim}, Align::right);
        }
        if (cell.y == 0) {
            canvas.write(area.row(-2), text(message_for("bindings", place.slot)), {Colour::dim},
                         Align::centre);
        }
    }
    if (const auto missing = missing_key_warning(context().settings.bindings, cursor_)) {
        canvas.write(whole_screen.row(25), text(*missing), {Colour::danger}, Align::centre);
    }
    const bool button = place_at(cursor_).slot == Slot::button;
    const std::string note = waiting_ > 0
                                 ? text(button ? "bindings.press_button" : "bindings.press_key",
                                        waiting_ / ticks_per_second + 1)
                                 : text("bindings.note");
    canvas.write_lines({2, 26, 74, 2}, note, {waiting_ > 0 ? Colour::accent : Colour::dim},
                       Align::centre);
}

} // namespace rally86
