#include "games/racing/setup/lineup_panel.hpp"

#include "core/text.hpp"

namespace rally86 {

namespace {

Message how_to_join(Seat seat, const Context& context) {
    for (const Slot slot : {Slot::key, Slot::other_key}) {
        if (const Key key = context.settings.bindings[seat][Control::action][slot];
            key != Key::none && !is_menus_own(key) && !context.hardware.has_touch_pads) {
            return Message{"device.join", context.hardware.layout.label(key)};
        }
    }
    return Message{"device.join_by_gamepad"};
}

} // namespace

Message device_of(Seat seat, People people, const Context& context) {
    const Controllers controllers = context.controllers(people);
    if (controllers.alone(seat) && !controllers.has_touch_pad(seat)) {
        return Message{"device.any"};
    }
    if (const auto gamepad = context.seats.gamepad(seat)) {
        return Message{"device.numbered_gamepad", *gamepad + 1};
    }
    if (controllers.has_whole_keyboard(seat) && !controllers.has_touch_pad(seat)) {
        return Message{"device.keyboard"};
    }
    return Message{"device.pair", controllers.steering_label(seat),
                   controllers.label(seat, Control::action)};
}

bool is_menus_own(Key key) {
    const bool on_keyboard_menu = contains(confirm_keys(), Chord{key}) ||
                                  arrow_at(key) != Key::none ||
                                  (key >= Key::numpad1 && key <= Key::numpad9);
    return contains(back_keys(), Chord{key}) || key == Key::gamepad_north ||
           (!on_gamepad(key) && on_keyboard_menu);
}

void draw_lineup(Canvas& canvas, Rect area, const Match& match, const Choices& choices,
                 const Context& context) {
    int row = 0;
    const auto add = [&](Style badge, CarId car, const Message& words, Style style) {
        const Point after = canvas.write(area.row(row++), ' ' + encode(sign_of(car)) + ' ', badge);
        canvas.write(after + Point{1, 0}, shorten(context.text(words), area.width - 4), style);
    };
    for (const CarId car : first_cars(match.setup.cars)) {
        const auto seat = match.seat_of(car);
        const Message device =
            seat ? device_of(*seat, match.people(), context) : Message{"device.computer"};
        const bool assisted = match.setup.assists[car] != Assist::none;
        add(lit(colour_of(car)), car, assisted ? Message{"device.helped", device} : device, {});
    }

    for (const Seat seat : all_seats) {
        if (choices.seats[seat].player == Player::nobody && row < match.setup.ruleset().most_cars) {
            add({Colour::dim}, item(all_cars, row), how_to_join(seat, context), {Colour::dim});
        }
    }
}

} // namespace rally86
