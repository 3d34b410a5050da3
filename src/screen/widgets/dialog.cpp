#include "screen/widgets/dialog.hpp"

#include "core/text.hpp"

namespace rally86 {

Dialog::Dialog(Context& context, Message title, MenuItems items, std::optional<Message> body)
    : MenuScreen(context, {.overlay = true}), title_(std::move(title)), items_(std::move(items)),
      body_(std::move(body)) {}

Shortcuts Dialog::shortcuts() {
    Shortcuts table = MenuScreen::shortcuts();
    table.back().chords.emplace_back(Key::gamepad_start);
    return table;
}

Rect Dialog::inside() const {
    constexpr Range widths{26, 56};
    const Size menu = menu_size();
    const std::string body = body_ ? text(*body_) : "";
    const int width = std::max({widths.clamp(width_of(body)), menu.width, width_of(text(title_))});
    return whole_screen.centred(
        {width, menu.height + (body_ ? count_of(wrap_text(body, width)) + 1 : 0)});
}

Rect Dialog::menu_area() const {
    const Rect area = inside();
    return area.row(area.height - menu_size().height);
}

void Dialog::draw(Canvas& canvas) const {
    canvas.panel(inside().inset(-3, -2), text(title_));
    if (body_) {
        canvas.write_lines(inside(), text(*body_), {}, Align::centre);
    }
    draw_menu(canvas);
}

bool SuddenDialog::take(const Press& /*press*/) {
    if (!is_ready()) {
        quiet_ = 0;
    }
    return !is_ready();
}

void SuddenDialog::point(const MouseSignal& mouse) {
    if (is_ready()) {
        Dialog::point(mouse);
    }
}

void confirm(Context& context, Message question, std::string_view yes, Callback action) {
    context.open(std::make_shared<Dialog>(
        context, Message{"confirm.title"},
        MenuItems{{Message{"confirm.no"}, [] {}}, {Message{yes}, std::move(action)}},
        std::move(question)));
}

} // namespace rally86
