#include "app/app.hpp"

#include "app/title_screen.hpp"
#include "screen/widgets/help_screen.hpp"

namespace rally86 {

namespace {

/// Only the top screen shows a selected row, so that it is plain where the keys go.
void hide_selection(Canvas& canvas) {
    for (const Point at : whole_screen) {
        if (canvas[at].paper == Colour::accent) {
            canvas.restyle(at, {Colour::text, Colour::panel});
        }
    }
}

} // namespace

App::App(Context context) : context_(std::move(context)), saved_(context_.settings) {
    context_.open(std::make_shared<TitleScreen>(context_));
    settle();
}

void App::tick(const Signals& signals) {
    const Input& input = devices_.read(signals, device_options());
    if (!signals.empty()) {
        context_.hardware = devices_.hardware();
    }
    if (!context_.transitions.empty()) {
        settle();
    }
    update_gamepads(input);
    for (const Press& press : input.presses) {
        if (running() && !only_joins(press)) {
            handle(press);
        }
    }
    for (const MouseSignal& mouse : input.mouse) {
        if (running()) {
            handle(mouse);
        }
    }
    if (running() && input.focus_lost) {
        interrupt();
    }
    if (running()) {
        screens_.back()->update(input);
    }
    // A screen that has just closed itself must not tick.
    if (!context_.transitions.empty()) {
        settle();
    }
    if (running()) {
        for (const auto& screen : screens_) {
            screen->tick();
        }
        settle();
    }
    save_changes();
    const bool had_notice = !context_.notices.empty();
    update_notices();
    const bool still = signals.empty() && running() && top().stood_still();
    changed_ = changed_ || !still || had_notice || !context_.notices.empty();
}

void App::run_ticks(Ticks due, Signals& signals) {
    for (; due > 0; --due) {
        tick(due == 1 ? std::exchange(signals, {}) : Signals{});
    }
}

void App::interrupt() {
    screens_.back()->interrupt();
    settle();
}

void App::open_files(std::span<const Path> files, FileOrigin origin) {
    interrupt();
    receive_files(files, origin, context_);
    settle();
    reload_drop_ins();
}

void App::save_changes() {
    if (context_.settings != saved_) {
        save_settings(context_.store, std::exchange(saved_, context_.settings), context_.settings);
    }
    if (++since_autosave_ == ticks_per_second / 2) {
        since_autosave_ = 0;
        reload_drop_ins();
        for (const auto& screen : screens_) {
            screen->autosave();
        }
    }
}

void App::suspend() {
    for (const auto& screen : screens_) {
        screen->suspend();
    }
}

void App::reload_drop_ins() {
    DropIns& drop_ins = context_.drop_ins;
    if (!drop_ins.refresh(context_.store.folders())) {
        return;
    }
    Settings& settings = context_.settings;
    settings.language =
        drop_ins.language_named(settings.language.code()).value_or(settings.language);
    settings.theme = drop_ins.theme_named(settings.theme.name).value_or(settings.theme);
    for (const DropIn& file : drop_ins.files()) {
        if (const Problem* error = first_error(file.problems); error != nullptr && file.is_new) {
            context_.notify("place.file", shown(file.path.filename()), error->message);
        }
    }
    changed_ = true;
    settle();
}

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

void App::settle() {
    if (std::exchange(context_.wants_help, false)) {
        open_help();
    }
    while (!context_.transitions.empty()) {
        Transition transition = std::move(context_.transitions.front());
        context_.transitions.pop_front();
        const auto anchor =
            std::ranges::find(screens_, transition.anchor, &std::shared_ptr<Screen>::get);
        const auto index = static_cast<std::size_t>(anchor - screens_.begin());
        switch (transition.close) {
        case Transition::Close::nothing: break;
        case Transition::Close::above: close_from(index + 1); break;
        case Transition::Close::from: close_from(index); break;
        case Transition::Close::all_but_title: close_from(1); break;
        case Transition::Close::all: close_from(0); break;
        }
        if (transition.open) {
            // The screen under an overlay stays in view, so it must show its latest state.
            if (running() && transition.open->traits().overlay) {
                screens_.back()->refresh();
            }
            screens_.push_back(std::move(transition.open));
            screens_.back()->enter();
        }
    }

    shortcuts_.clear();
    if (running()) {
        screens_.back()->refresh();
        shortcuts_ = shortcuts_of(*screens_.back());
    }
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

void App::close_from(std::size_t index) {
    while (screens_.size() > index) {
        screens_.back()->leave();
        screens_.pop_back();
    }
}

void App::close() {
    close_from(0);
    tick({});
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

Soundscape App::soundscape() const {
    Soundscape heard{.tune = Tune::menu};
    for (const auto& screen : screens_) {
        if (!screen->traits().tune) {
            heard = screen->soundscape().value_or(Soundscape{});
        }
    }
    heard.is_paused = heard.is_paused || !devices_.has_focus();
    heard.music_volume = settings().muted ? 0 : settings().music_volume;
    heard.effects_volume = settings().muted ? 0 : settings().effects_volume;
    return heard;
}

bool App::may_rest() const {
    return std::ranges::none_of(screens_,
                                [](const auto& screen) { return screen->traits().punctual; });
}

void App::update_notices() {
    for (const Message& notice : context_.store.take_notices()) {
        if (!running()) {
            context_.failures.push_back(notice);
        }
        context_.notify(notice);
    }
    context_.notices.tick(context_.settings.language);
}

void App::interpolate(double part_of_tick) {
    if (running()) {
        screens_.back()->interpolate(part_of_tick);
    }
}

void App::draw(Canvas& canvas) const {
    canvas.clear();
    if (!running()) {
        return;
    }
    const auto lowest =
        std::ranges::find_if(screens_.rbegin(), screens_.rend(),
                             [](const auto& screen) { return !screen->traits().overlay; });
    std::for_each(lowest.base() - 1, screens_.end(), [&](const auto& screen) {
        if (screen->traits().overlay) {
            hide_selection(canvas);
        }
        screen->draw(canvas);
    });
    if (screens_.back()->shows_key_row()) {
        canvas.fill(bottom_row, Colour::panel);
        draw_hints(canvas, bottom_row, context_.hints(shortcuts_));
    }
    context_.notices.draw(canvas, context_.settings.language);
}

} // namespace rally86
