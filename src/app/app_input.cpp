#include "app/app.hpp"
#include "screen/widgets/help_screen.hpp"

namespace rally86 {

void App::note_device(const Press& press) {
    context_.device = on_gamepad(press.key()) ? Device::gamepad : Device::keyboard;
    if (on_gamepad(press.key())) {
        context_.last_gamepad = press.gamepad;
    }
}

void App::handle(const Press& press) {
    if (press.typed != 0 && key_was_command_) {
        return;
    }
    note_device(press);
    const Screen* top = screens_.back().get();
    bool command = false;
    if (!screens_.back()->take(press)) {
        const Shortcut* found = shortcut_for(press);
        command = found != nullptr;
        if (command && (found->repeats || !press.repeat)) {
            found->run();
        }
    }
    settle();
    key_was_command_ =
        types(press.key()) && (command || !running() || screens_.back().get() != top);
}

void App::handle(const MouseSignal& mouse) {
    const Shortcut* shortcut = nullptr;
    if (mouse.action == MouseAction::right_down && !screens_.back()->traits().drawing) {
        shortcut = shortcut_with(Key::escape);
    } else if (mouse.action == MouseAction::left_down && bottom_row.contains(mouse.cell)) {
        Canvas canvas;
        draw(canvas);
        const auto row = hinted_row_at(canvas, mouse.cell, context_.hints(shortcuts_));
        shortcut = row ? &item(shortcuts_, *row) : nullptr;
    }
    if (shortcut != nullptr) {
        shortcut->run();
    } else {
        screens_.back()->point(mouse);
    }
    settle();
}

const Shortcut* App::shortcut_with(Chord chord) const {
    const auto found = std::ranges::find_if(
        shortcuts_, [chord](const Shortcut& shortcut) { return contains(shortcut.chords, chord); });
    return found != shortcuts_.end() ? &*found : nullptr;
}

const Shortcut* App::shortcut_for(const Press& press) const {
    if (on_gamepad(press.key())) {
        const Key key = as_menu_key(
            context_.settings.bindings[context_.seats.seat_for(press.gamepad)], press.key());
        return shortcut_with(item(context_.hardware.gamepads, press.gamepad).position_of(key));
    }
    const auto [place, modifiers] = press.chord;
    const Shortcut* by_letter =
        shortcut_with({context_.hardware.layout.shortcut_key(place), modifiers});
    return by_letter != nullptr || screens_.back()->traits().typing
               ? by_letter
               : shortcut_with({arrow_at(place), modifiers});
}

Shortcuts App::shortcuts_of(Screen& screen) {
    Shortcuts table = screen.shortcuts();
    const auto add = [&](Shortcut shortcut) {
        std::erase_if(shortcut.chords, [&](Chord chord) {
            return (screen.traits().typing && types(chord.key)) ||
                   std::ranges::any_of(
                       table, [chord](const Shortcut& own) { return contains(own.chords, chord); });
        });
        table.push_back(std::move(shortcut));
    };
    Settings& settings = context_.settings;
    const auto switch_fullscreen = [&settings] { settings.fullscreen = !settings.fullscreen; };
    const auto switch_sound = [this, &settings] {
        settings.muted = !settings.muted;
        context_.notices.show_now(Message{settings.muted ? "sound.off" : "sound.on"});
    };
    add({{Key::f1, Key::gamepad_north}, "keys.help", [this] { context_.wants_help = true; }});
    add({{Key::f11, {Key::enter, {.alt = true}}},
         "keys.fullscreen",
         switch_fullscreen,
         Listed::in_help});
    add({{Key::m}, "keys.mute", switch_sound, Listed::in_help});
    return table;
}

void App::open_help() {
    const auto explained =
        std::ranges::find_if(screens_.rbegin(), screens_.rend(),
                             [](const auto& screen) { return screen->help().has_value(); });
    (*explained)->refresh();
    Shortcuts keys = shortcuts_of(**explained);
    std::erase_if(keys, [](const Shortcut& shortcut) { return shortcut.label == "keys.help"; });
    const Help help = (*explained)->help().value_or(Help{});
    for (Shortcut& shortcut : keys) {
        std::erase_if(shortcut.chords, [&](Chord chord) {
            const auto control = context_.controllers(help.steering)
                                     .control({context_.hardware.layout.place_of(chord.key)});
            return chord.modifiers == Modifiers{} && control && control != Control::pause;
        });
    }
    screens_.back()->interrupt();
    context_.open(std::make_shared<HelpScreen>(context_, help, keys));
}

} // namespace rally86
