#include "app/app.hpp"
#include "bench/bench.hpp"
#include "games/racing/flow/flows.hpp"
#include "support/display.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"
#include "ui/raster.hpp"

#include <fmt/format.h>
#include <malloc.h>

namespace rally86 {

namespace {

// An hour of four-car party races and their rematches, in one application and without a window.
void bench_an_hour(Game game) {
    constexpr Ticks minute = 60 * ticks_per_second;
    const Sandbox home;
    App app{{.store = Store{home.folders()},
             .tracks = TrackLibrary{home.folders()},
             .settings = {},
             .random = Random{1}}};
    const SharedTrack map = game == Game::track ? shipped(game).back() : nullptr;
    app.context().open(race_at_home(
        app.context(),
        Series{Match{.setup = {.game = game, .rules = Rules::party, .track = map, .cars = 4},
                     .entrants = {{Level::five, Level::normal, Level::eight, Level::hard}}}}));
    Canvas canvas;
    Raster raster;
    Figures frames;
    frames.reserve(std::size_t{60} * minute);
    Figures heap;
    const auto kibibytes_in_use = [] { return static_cast<double>(mallinfo2().uordblks) / 1024; };
    const double at_start = kibibytes_in_use();
    for (Ticks tick = 1; tick <= 60 * minute; ++tick) {
        const Signals signals{KeySignal{Key::digit1, tick % (2 * ticks_per_second) == 0}};
        bool painted = false;
        const double time = milliseconds_of([&] {
            app.tick(signals);
            app.draw(canvas);
            painted = raster.paint(canvas, default_theme().palette) && !strips_of(canvas).empty();
        });
        frames.insert(frames.end(), painted ? 1 : 0, time);
        app.take_sounds();
        if (tick % minute == 0) {
            heap.push_back(kibibytes_in_use() - at_start);
        }
    }
    report(fmt::format("a frame's tick, drawing and pixels in {}, median", name_of(game)),
           percentile(frames, 50), "ms");
    report("the same, 99th percentile", percentile(frames, 99), "ms", 0.3);
    report("growth of the heap, most in the first ten minutes of an hour",
           *std::max_element(heap.begin(), heap.begin() + 10), "KiB");
    report("the same, in the last ten", *std::max_element(heap.end() - 10, heap.end()), "KiB");
}

void bench_display(int rate) {
    report(fmt::format("at {} Hz, the most that a car's step varies", rate), most_uneven_step(rate),
           "px", 1);
    const std::vector<int> gliding = frames_to_answer_keys(rate, {});
    const std::vector<int> stepping = frames_to_answer_keys(rate, {.theme = theme_called("green")});
    int most_added = 0;
    for (std::size_t press = 0; press < gliding.size(); ++press) {
        most_added = std::max(most_added, gliding[press] - stepping[press]);
    }
    report("the most frames that gliding adds from a key to a move", most_added, "", 0);
}

} // namespace

void bench_frames() {
    bench_an_hour(Game::rally);
    bench_an_hour(Game::track);
    bench_display(60);
    bench_display(144);
}

} // namespace rally86
