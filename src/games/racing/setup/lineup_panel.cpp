#include "games/racing/setup/lineup_panel.hpp"

#include "core/text.hpp"

namespace rally86 {

namespace {

Message device_of(Seat seat, People people, const Context& context) {
    const Controllers controllers = context.controllers(people);
    if (controllers.alone(seat)) {
        return Message{"device.any"};
    }
    if (const auto gamepad = context.seats.gamepad(seat)) {
        return Message{"device.numbered_gamepad", *gamepad + 1};
    }
    if (context.seats.any_gamepad()) {
        return Message{"device.keyboard"};
    }
    return Message{"device.pair", controllers.steering_label(seat),
                   controllers.label(seat, Control::action)};
}

} // namespace

void draw_lineup(Canvas& canvas, Rect area, const Match& match, const Context& context) {
    for (const CarId car : first_cars(match.setup.cars)) {
        const auto seat = match.seat_of(car);
        const Message device =
            seat ? device_of(*seat, match.people(), context) : Message{"device.computer"};
        const Rect row = area.row(2 * static_cast<int>(car));
        const Point after =
            canvas.write(row, ' ' + encode(sign_of(car)) + ' ', lit(colour_of(car)));
        canvas.write(after + Point{1, 0}, shorten(context.text(device), area.width - 4));
    }
}

} // namespace rally86
