#include "screen/widgets/help_screen.hpp"

namespace rally86 {

HelpScreen::HelpScreen(Context& context, Help help, const Shortcuts& keys)
    : Screen(context, {.overlay = true}), help_(std::move(help)),
      keys_(context.hints(keys, Listed::in_help)) {}

Shortcuts HelpScreen::shortcuts() {
    Shortcut back = back_shortcut();
    back.chords.insert(back.chords.end(),
                       {Key::f1, Key::enter, Key::space, Key::gamepad_south, Key::gamepad_north});
    return {back};
}

void HelpScreen::draw(Canvas& canvas) const {
    const std::string topic = "help." + std::string{help_.topic};
    draw_page(canvas, text(topic + ".title"));

    const int key_rows = (count_of(keys_) + 1) / 2;
    const Rect keys{1, bottom_row.y - key_rows - 2, screen_size.width - 2, key_rows + 2};
    canvas.panel(keys, text("help.keys"));
    for (int index = 0; index < count_of(keys_); ++index) {
        constexpr int key_width = 12;
        const int column = (keys.width - 2) / 2;
        const Point at{keys.x + 1 + index / key_rows * column, keys.y + 1 + index % key_rows};
        canvas.write(Rect{at.x, at.y, key_width, 1}, item(keys_, index).keys, {Colour::accent},
                     Align::right);
        canvas.write(Rect{at.x + key_width + 1, at.y, column - key_width - 1, 1},
                     item(keys_, index).action);
    }

    // With a picture, the first paragraph stands beside it and the rest go below.
    Rect area{2, 2, screen_size.width - 4, keys.y - 2};
    std::string body = text(help_.body.value_or(Message{context().fitting_key(topic)}));
    if (help_.picture) {
        const auto [width, height] = help_picture_size;
        const std::size_t end = body.find("\n\n");
        help_.picture(canvas, {area.right() - width, area.y, width, height});
        canvas.write_lines({area.x, area.y, area.width - width - 2, height}, body.substr(0, end));
        body.erase(0, end + 2);
        area = {area.x, area.y + height + 1, area.width, area.height - height - 1};
    }
    const int rows = canvas.write_lines(area, body) + 1;
    if (help_.legend) {
        help_.legend(canvas, {area.x, area.y + rows, area.width, area.height - rows});
    }
}

Message driving_keys(const Context& context) {
    if (context.device == Device::gamepad) {
        return Message{"help.driving_gamepad"};
    }
    if (context.hardware.has_touch_pads) {
        return Message{"help.driving_touch"};
    }
    const Seats no_gamepads;
    const Controllers keys{context.settings.bindings, no_gamepads, context.hardware, two_people};
    return Message{"help.driving_keys", keys.steering_label(Seat::first),
                   keys.label(Seat::first, Control::action), keys.steering_label(Seat::second),
                   keys.label(Seat::second, Control::action)};
}

} // namespace rally86
