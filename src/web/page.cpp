#include "web/page.hpp"

#include "files/zip/libzip_codec.hpp"
#include "web/stb_decoder.hpp"

namespace rally86 {

namespace {

/// The shell keeps all that lies under /home in IndexedDB. The tracks are built into the program.
Folders page_folders() {
    return {.config = "/home/config/rally86",
            .data = "/home/data/rally86",
            .shipped_tracks = "/tracks"};
}

Context page_context(const Shell& shell, std::string_view languages, Seed seed,
                     std::deque<Callback>& jobs) {
    const Folders folders = page_folders();
    Context context{.store = Store{folders},
                    .tracks = TrackLibrary{folders},
                    .settings = {},
                    .random = Random{seed},
                    .clipboard = shell.clipboard(),
                    .today = local_date,
                    .decode_picture = decode_with_stb,
                    .zip_codec = libzip_codec(),
                    .file_exchange = shell.file_exchange(),
                    .can_quit = false,
                    .run_in_background = [&jobs](Callback job) { jobs.push_back(std::move(job)); }};
    context.drop_ins.refresh(folders);
    const Settings defaults{.language =
                                language_for_locale(languages, context.drop_ins.languages())};
    context.settings = load_settings(context.store, defaults, context.drop_ins);
    context.settings.fullscreen = false; // A page may fill the screen only at a press.
    return context;
}

} // namespace

Page::Page(Shell shell, std::string_view languages, Seed seed)
    : shell_(std::move(shell)), app_(page_context(shell_, languages, seed, jobs_)) {
    for (const GamepadMapping& mapping : load_own_mappings(app_.context().store)) {
        gamepads_.add_own_mapping(mapping);
    }
    app_.tick({});
}

void Page::take(const Signals& signals) {
    signals_.insert(signals_.end(), signals.begin(), signals.end());
}

void Page::take_key_character(Key place, char32_t character) {
    if (keyboard_.learn(place, character)) {
        take({LayoutSignal{keyboard_.layout()}});
    }
}

void Page::take_gamepad(GamepadId id, const std::optional<GamepadReport>& report) {
    if (const auto signal = id < most_gamepads ? gamepads_.read(id, report) : std::nullopt) {
        take({*signal});
    }
}

bool Page::has_shortcut(Chord chord) const {
    chord.key = keyboard_.layout().shortcut_key(chord.key);
    return std::ranges::any_of(app_.shortcuts(), [chord](const Shortcut& shortcut) {
        return contains(shortcut.chords, chord);
    });
}

void Page::advance(TickClock::Time now) {
    now_ = now;
    app_.run_ticks(clock_.take_due(now, !signals_.empty()), signals_);
    for (const GamepadMapping& mapping : std::exchange(app_.context().new_mappings, {})) {
        gamepads_.add_own_mapping(mapping);
    }
    for (const Rumble rumble : std::exchange(app_.context().rumbles, {})) {
        shell_.rumble(rumble);
    }
}

void Page::suspend() {
    take({FocusSignal{false}});
    app_.run_ticks(1, signals_);
    app_.suspend();
}

void Page::run_job() {
    const Callback job = std::move(jobs_.front());
    jobs_.pop_front();
    job();
}

bool Page::paint() {
    app_.interpolate(clock_.part_of_tick(now_));
    app_.draw(canvas_);
    return raster_.paint(canvas_, app_.settings().theme.palette);
}

std::span<const std::int16_t> Page::render_sound(int frames) {
    Mixer& mixer = mixer_ ? *mixer_ : mixer_.emplace();
    mixer.follow(app_.soundscape());
    for (const Sound sound : app_.take_sounds()) {
        mixer.play(sound);
    }
    samples_.resize(mixer.is_silent() ? 0 : static_cast<std::size_t>(frames * channel_count));
    mixer.render(samples_);
    return samples_;
}

} // namespace rally86
