#include "screen/options/gamepad_setup_screen.hpp"

#include "core/text.hpp"

namespace rally86 {

namespace {

/// How the picture shows a part of the gamepad.
struct Part {
    Rect area;
    std::string_view mark;
};

Part part_at(Key position) {
    const auto cap = [](Point middle, Point step, std::string_view mark) {
        return Part{{middle.x + 5 * step.x - 2, middle.y + 3 * step.y - 1, 5, 3}, mark};
    };
    constexpr Point dpad{20, 18};
    constexpr Point face{57, 18};
    switch (position) {
    case Key::gamepad_south: return cap(face, {0, 1}, "●");
    case Key::gamepad_east: return cap(face, {1, 0}, "●");
    case Key::gamepad_west: return cap(face, {-1, 0}, "●");
    case Key::gamepad_north: return cap(face, {0, -1}, "●");
    case Key::gamepad_up: return cap(dpad, {0, -1}, "↑");
    case Key::gamepad_down: return cap(dpad, {0, 1}, "↓");
    case Key::gamepad_left: return cap(dpad, {-1, 0}, "←");
    case Key::gamepad_right: return cap(dpad, {1, 0}, "→");
    case Key::gamepad_select: return {{30, 14, 8, 3}, "Select"};
    case Key::gamepad_start: return {{40, 14, 7, 3}, "Start"};
    case Key::left_shoulder: return {{14, 10, 12, 3}, "L1"};
    case Key::right_shoulder: return {{52, 10, 12, 3}, "R1"};
    case Key::left_trigger: return {{16, 7, 8, 3}, "L2"};
    default: return {{54, 7, 8, 3}, "R2"};
    }
}

} // namespace

GamepadSetupScreen::GamepadSetupScreen(Context& context, std::optional<GamepadId> gamepad)
    : Screen(context, {.seating = Seating::setting_up}), gamepad_(gamepad) {}

Shortcuts GamepadSetupScreen::shortcuts() {
    return {{{Key::escape}, "keys.cancel", [this] { close(); }}};
}

bool GamepadSetupScreen::take(const Press& press) {
    if (!gamepad_ && is_button(press.key()) && !press.repeat) {
        gamepad_ = press.gamepad;
    }
    return on_gamepad(press.key());
}

void GamepadSetupScreen::update(const Input& input) {
    context().device = Device::keyboard; // Only its keys work here, so they are the ones to show.
    if (--time_left_ == 0 || (gamepad_ && contains(input.unplugged, *gamepad_))) {
        context().notify("gamepads.given_up");
        close();
        return;
    }
    if (!gamepad_) {
        return;
    }
    const RawControls& held = item(input.raw, *gamepad_);
    if (!quiz_) {
        quiz_.emplace(held);
    }
    if (const auto reply = quiz_->update(held); reply != GamepadQuiz::Reply::none) {
        time_left_ = time_limit;
        context().play(reply == GamepadQuiz::Reply::in_use ? Cue::refuse : Cue::choose);
    }
    if (quiz_->done()) {
        finish();
    }
}

void GamepadSetupScreen::finish() {
    // "*" leaves the gamepad its own name.
    const GamepadMapping mapping{item(context().hardware.gamepads, *gamepad_).guid,
                                 "*," + quiz_->fields()};
    save_own_mapping(context().store, mapping);
    context().new_mappings.push_back(mapping);
    context().notices.show_now(Message{"gamepads.ready"});
    close();
}

void GamepadSetupScreen::draw_gamepad(Canvas& canvas) const {
    canvas.panel({9, 12, 60, 13});
    const int asked = quiz_ ? count_of(quiz_->answers()) : -1;
    for (int index = 0; index < count_of(GamepadQuiz::questions); ++index) {
        const auto [area, mark] = part_at(item(GamepadQuiz::questions, index).position);
        const bool answered = index < asked && item(quiz_->answers(), index);
        const Colour border = answered ? Colour::good : Colour::frame;
        canvas.panel(area, {}, index == asked ? Colour::accent : border);
        if (index == asked) {
            canvas.fill(area.inset(1, 1), Colour::accent);
        }
        const Colour ink = answered ? Colour::good : Colour::dim;
        canvas.write(area.inset(1, 1), mark, {index == asked ? Colour::background : ink},
                     Align::centre);
    }
}

void GamepadSetupScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("controls.set_up"));
    draw_gamepad(canvas);
    if (gamepad_) {
        const GamepadModel& model = item(context().hardware.gamepads, *gamepad_);
        const std::string name = shorten(printable(model.name), 36);
        canvas.write(whole_screen.row(2), model.known ? name : text("gamepads.unknown", name),
                     {Colour::dim}, Align::centre);
    }
    const int total = count_of(GamepadQuiz::questions);
    const int asked = quiz_ ? std::min(count_of(quiz_->answers()), total - 1) : 0;
    const std::string_view field = item(GamepadQuiz::questions, asked).field;
    canvas.write(whole_screen.row(4),
                 text(quiz_ ? "gamepads.press." + std::string{field} : "gamepads.press_any"),
                 {Colour::accent}, Align::centre);
    if (quiz_) {
        canvas.write(whole_screen.row(6), text("gamepads.step", asked + 1, total), {Colour::dim},
                     Align::centre);
    }
    canvas.write(whole_screen.row(26), asked > 0 ? text("gamepads.skip") : "", {}, Align::centre);
    canvas.write(whole_screen.row(27),
                 text("gamepads.patience", (time_left_ - 1) / ticks_per_second + 1), {Colour::dim},
                 Align::centre);
}

} // namespace rally86
