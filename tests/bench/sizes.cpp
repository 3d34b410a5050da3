#include "app/app.hpp"
#include "app/catalog.hpp"
#include "bench/bench.hpp"
#include "files/formats/track_file.hpp"
#include "platform/background_threads.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"
#include "track/checks/checks.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

/// The real application without a window, a timed frame at a time.
class Stopwatch {
public:
    explicit Stopwatch(const Sandbox& home)
        : app_({.store = Store{home.folders()},
                .tracks = TrackLibrary{home.folders()},
                .settings = {},
                .random = Random{1},
                .run_in_background = background_threads()}) {}

    Context& context() { return app_.context(); }
    bool shows(std::string_view text) const { return mentions(canvas_.text(), text); }

    /// Runs one frame, and notes its time.
    void frame(const Signals& signals = {}) {
        times_.push_back(milliseconds_of([&] {
            app_.tick(signals);
            app_.draw(canvas_);
        }));
    }
    void press(Key key) { frame({KeySignal{key, true}, KeySignal{key, false}}); }
    /// Presses the digit of a catalog entry on the title's present page.
    void choose(std::string_view name) {
        press(Key::digit1 + place_on_page(*catalog_entry(name), context()));
    }
    void wait(Ticks ticks) {
        for (; ticks > 0; --ticks) {
            frame();
        }
    }
    const Figures& times() const { return times_; }

private:
    App app_;
    Canvas canvas_;
    Figures times_;
};

/// Each frame's time at the best of three runs, so that a stall of the machine is left out.
Figures frame_times(const Sandbox& home, const std::function<void(Stopwatch&)>& play) {
    Figures least;
    for (int run = 0; run < 3; ++run) {
        std::filesystem::remove_all(home.folders().config);
        std::filesystem::remove_all(home.folders().saves());
        Stopwatch game{home};
        play(game);
        least.resize(game.times().size(), std::numeric_limits<double>::max());
        std::ranges::transform(least, game.times(), least.begin(), std::ranges::min);
    }
    return least;
}

double slowest_after_first(const Figures& times) {
    return *std::max_element(times.begin() + 1, times.end());
}

void require_text(const Stopwatch& game, std::string_view text) {
    if (!game.shows(text)) {
        throw std::runtime_error(fmt::format("the screen has no \"{}\"", text));
    }
}

void bench_slow_check() {
    const Sandbox home;
    const Path file =
        home.write("slow.json", contents_of(in_checkout("tests/data/samples/slow-check.json")));
    const Figures times = frame_times(home, [&](Stopwatch& game) {
        game.context().open(catalog_entry("editor")->open(game.context(), {.load = file}));
        game.press(Key::up);
        for (int key = 0; key < 20; ++key) {
            game.frame({TextSignal{U'+'}});
        }
        require_text(game, "+++"); // Only under the brush do obstacles show as typed.
        require_text(game, "→60"); // The cursor started in column 40.
    });
    report("a keystroke on a map that is slow to check, slowest of 20", slowest_after_first(times),
           "ms", 30);
    const TrackDraft draft = load_track(file).draft.value();
    report("that map's check, which runs meanwhile",
           least_milliseconds_of([&] { check_track(draft); }), "ms");
}

void bench_large_library() {
    constexpr int count = 5000;
    const Sandbox home;
    const std::string track = contents_of(in_checkout("tracks/01-oval.json"));
    Json tables;
    for (int number = 0; number < count; ++number) {
        home.write(fmt::format("data/rally86/tracks/track-{}.json", number), track);
        Json& table = tables[fmt::format("track/modern/{:016x}/5/5", number)];
        table["title"] = "Oval";
        for (int place = 0; place < 10; ++place) {
            table["records"].push_back({{"name", "Player 1"}, {"value", 5000 + place}});
        }
    }
    home.write("data/rally86/records.json", Json{{"format", 1}, {"tables", tables}}.dump(2));

    const Figures times = frame_times(home, [](Stopwatch& game) {
        game.choose("track");
        require_text(game, "Driver of");
        game.wait(6 * ticks_per_second);
        // Another speed, the next map, and the list of maps.
        for (const Key key : {Key::digit7, Key::down, Key::down, Key::down, Key::down, Key::down,
                              Key::right, Key::enter, Key::page_down}) {
            game.press(key);
            game.wait(ticks_per_second);
        }
        require_text(game, "Circuits");
    });
    report("opening the set-up with 5,000 tracks and full record tables", times.front(), "ms", 200);
    report("its slowest frame after that, and the list of maps'", slowest_after_first(times), "ms",
           8);
}

void bench_long_replays() {
    const Sandbox home;
    std::string separate_turns;
    for (int pair = 0; pair < 499'999; ++pair) {
        separate_turns += R"([1,"L",""],[1,"","R"],)";
    }
    // Every other one has its turns in a single run.
    for (int number = 1; number <= 21; ++number) {
        home.write(fmt::format("data/rally86/replays/{:06}-rally.json", number),
                   fmt::format(R"({{"game": "rally", "pads": [{}[{}, "", ""]]}})",
                               number % 2 == 0 ? separate_turns : "",
                               number % 2 == 0 ? 2 : 1'000'000));
    }
    Figures times = frame_times(home, [](Stopwatch& game) {
        game.choose("collection");
        game.choose("replays");
        game.wait(12 * ticks_per_second);
        require_text(game, "1666:40");
    });
    times.erase(times.begin()); // That frame only opened the title's second menu.
    report("opening a list of 21 replays of a million turns", times.front(), "ms", 50);
    report("its slowest frame as it works out their results", slowest_after_first(times), "ms", 30);
}

} // namespace

void bench_sizes() {
    bench_slow_check();
    bench_large_library();
    bench_long_replays();
}

} // namespace rally86
