#include "app/app.hpp"

#include "app/title_screen.hpp"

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
