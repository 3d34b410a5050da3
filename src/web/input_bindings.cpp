// The methods that the shell calls with the player's input. web/src/game.ts describes each.

#include "core/text.hpp"
#include "web/bindings.hpp"

#include <cmath>

namespace rally86 {

template <>
inline constexpr auto names_of<MouseAction> =
    names("move", "left_down", "left_up", "right_down", "right_up", "wheel_up", "wheel_down");

namespace {

using emscripten::val;

/// The cell at a place that is given in shares of the picture's width and height.
Point cell_at(const val& place) {
    const auto scaled = [&place](const char* axis, int cells) {
        return static_cast<int>(std::floor(place[axis].as<double>() * cells));
    };
    return {scaled("x", screen_size.width), scaled("y", screen_size.height)};
}

void press_key(Page& page, const std::string& code, bool down) {
    page.take({KeySignal{key_with_code(code), down}});
}

void learn_key(Page& page, const std::string& code, const std::string& character) {
    page.take_key_character(key_with_code(code), decode(character).at(0));
}

bool has_shortcut(Page& page, const std::string& code, const val& held) {
    return page.has_shortcut({key_with_code(code),
                              {.ctrl = held["ctrl"].as<bool>(),
                               .alt = held["alt"].as<bool>(),
                               .shift = held["shift"].as<bool>()}});
}

void type_text(Page& page, const std::string& text) {
    for (const char32_t character : decode(text)) {
        page.take({TextSignal{character}});
    }
}

void set_text(Page& page, const std::string& text) {
    page.app().set_text(text);
}

void use_mouse(Page& page, const std::string& action, const val& place) {
    page.take({MouseSignal{from_name<MouseAction>(action).value(), cell_at(place)}});
}

void use_finger(Page& page, const std::string& action, const val& place) {
    // The bottom row is low to aim at, so a finger a little under the picture is on it too.
    constexpr int rows_under = 2;
    Point cell = cell_at(place);
    cell.y = cell.y <= bottom_row.y + rows_under ? std::min(cell.y, bottom_row.y) : cell.y;
    page.take(page.touch().touch(from_name<FingerAction>(action).value(), cell));
}

void hold_pad(Page& page, const std::string& pad, const val& keys) {
    const CarInput held{.left = keys["left"].as<bool>(),
                        .right = keys["right"].as<bool>(),
                        .up = keys["up"].as<bool>(),
                        .down = keys["down"].as<bool>(),
                        .action = keys["action"].as<bool>()};
    page.take(page.touch().hold(from_name<TouchPad>(pad).value(), held));
}

void use_touch(Page& page, bool in_use) {
    page.take({TouchSignal{in_use}});
}

void report_gamepad(Page& page, GamepadId id, const val& gamepad) {
    std::optional<GamepadReport> report;
    if (!gamepad.isNull()) {
        report = {.name = gamepad["name"].as<std::string>(),
                  .maker = gamepad["maker"].as<int>(),
                  .is_standard = gamepad["isStandard"].as<bool>(),
                  .buttons = emscripten::vecFromJSArray<int>(gamepad["buttons"]),
                  .axes = emscripten::vecFromJSArray<double>(gamepad["axes"])};
    }
    page.take_gamepad(id, report);
}

bool take_gamepad_activity(Page& page) {
    return page.app().take_gamepad_activity();
}

void set_focus(Page& page, bool focused) {
    page.take({FocusSignal{focused}});
}

} // namespace

void bind_input(const emscripten::class_<Page>& game) {
    game.function("key", &press_key)
        .function("learnKey", &learn_key)
        .function("hasShortcut", &has_shortcut)
        .function("type", &type_text)
        .function("setText", &set_text)
        .function("mouse", &use_mouse)
        .function("finger", &use_finger)
        .function("holdPad", &hold_pad)
        .function("useTouch", &use_touch)
        .function("gamepad", &report_gamepad)
        .function("takeGamepadActivity", &take_gamepad_activity)
        .function("focus", &set_focus);
}

} // namespace rally86
