#include "bench/bench.hpp"
#include "core/random.hpp"
#include "files/formats/replay_file.hpp"
#include "files/formats/track_file.hpp"
#include "screen/widgets/map_view.hpp"
#include "support/desktop.hpp"
#include "ui/raster.hpp"

#include <fmt/format.h>

#include <csignal>
#include <sstream>
#include <thread>

// Xlib's macros would spoil the headers above.
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

namespace rally86 {

using namespace std::chrono_literals;

namespace {

/// Looks at a desktop's pixels and presses its keys, with no other process in between.
class Watcher {
public:
    explicit Watcher(const Desktop& desktop)
        : display_(XOpenDisplay(desktop.environment().at("DISPLAY").c_str()), XCloseDisplay) {}

    /// The sum of some pixels down the middle of the screen, each weighed by its row.
    std::uint64_t look() const {
        constexpr int height = 600;
        XImage* image = XGetImage(display_.get(), XDefaultRootWindow(display_.get()), 600, 60, 1,
                                  height, AllPlanes, ZPixmap);
        std::uint64_t sum = 0;
        for (int y = 0; y < height; ++y) {
            sum += XGetPixel(image, 0, y) * static_cast<unsigned>(y);
        }
        XDestroyImage(image);
        return sum;
    }

    /// The milliseconds from the start of an action until the screen changes.
    double time_to_change(const auto& action) const {
        const std::uint64_t before = look();
        return milliseconds_of([&] {
            for (action(); look() == before;) {
                std::this_thread::sleep_for(300us);
            }
        });
    }

    void tap(unsigned key_code) const {
        XTestFakeKeyEvent(display_.get(), key_code, True, 0);
        XTestFakeKeyEvent(display_.get(), key_code, False, 0);
        XFlush(display_.get());
    }

private:
    std::unique_ptr<Display, int (*)(Display*)> display_;
};

/// The number that stands `skipped` words after a word, in one of a process's files in /proc.
double proc_figure(const Process& process, const char* file, std::string_view after, int skipped) {
    const std::string text = contents_of(fmt::format("/proc/{}/{}", process.id(), file));
    std::istringstream words{text.substr(text.rfind(after) + after.size())};
    for (std::string word; skipped > 0; --skipped) {
        words >> word;
    }
    double figure = 0;
    words >> figure;
    return figure;
}

/// The share of a core that all of a process's threads take over twenty seconds.
double processor_percent(const Process& process) {
    const auto hundredths = [&] {
        return proc_figure(process, "stat", ")", 11) + proc_figure(process, "stat", ")", 12);
    };
    std::this_thread::sleep_for(3s);
    const double before = hundredths();
    std::this_thread::sleep_for(20s);
    return (hundredths() - before) / 20;
}

double peak_megabytes(const Process& process) {
    return proc_figure(process, "status", "VmHWM:", 0) / 1024;
}

/// The shipped circuit that has the most cells with ink in them, which cost the most to draw.
Path richest_map() {
    std::pair<int, Path> richest;
    for (const auto& file : std::filesystem::directory_iterator{in_checkout("tracks")}) {
        if (file.is_regular_file()) {
            const TrackDraft draft = load_track(file).draft.value();
            Canvas canvas;
            draw_plan(canvas, centred_origin(draft.size()), draft, nullptr, Look::scenic,
                      english());
            int inked = 0;
            for (const Strip& strip : strips_of(canvas)) {
                inked += strip.plain ? 0 : strip.cells.width;
            }
            richest = std::max(richest, {inked, file.path()});
        }
    }
    return richest.second;
}

constexpr int starts_to_time = 21;

double first_frame(const Desktop& desktop, const Watcher& watcher, const char* program) {
    wait_until([&] { return watcher.look() == 0; });
    std::optional<Process> process;
    return watcher.time_to_change(
        [&] { process.emplace(std::vector<std::string>{program}, desktop.environment()); });
}

void bench_start(const Desktop& desktop) {
    const Watcher watcher{desktop};
    Figures empty;
    Figures game;
    for (int run = 0; run < starts_to_time; ++run) {
        empty.push_back(first_frame(desktop, watcher, RALLY86_EMPTY_WINDOW));
        game.push_back(first_frame(desktop, watcher, RALLY86_PROGRAM));
    }
    report("time to the empty window's first frame, median", percentile(empty, 50), "ms");
    report("the game's, against that", percentile(game, 50) / percentile(empty, 50), "×", 1.4);
}

Path overgrown_arena() {
    return in_checkout("tracks/arenas/4-thicket.json");
}

std::unique_ptr<Process> start_party_race(const Desktop& desktop, const char* game, const Path& map,
                                          const char* theme = "colour") {
    return desktop.start_game({"play", game, "--theme", theme, "--track", map, "--rules", "party",
                               "--p1", "hard", "--p2", "hard", "--p3", "hard", "--p4", "hard",
                               "--goal", "99"});
}

/// The floor and the races take turns, because a shared machine's speed drifts by the minute.
void bench_races(const Desktop& desktop) {
    const Path richest = richest_map();
    const auto floor_at = [&desktop](const char* rate) {
        return processor_percent(Process{{RALLY86_EMPTY_WINDOW, rate}, desktop.environment()});
    };
    Figures floor;
    Figures track;
    Figures rally;
    Figures slow_floor;
    Figures plain;
    for (int round = 0; round < 3; ++round) {
        floor.push_back(floor_at("60"));
        track.push_back(processor_percent(*start_party_race(desktop, "track", richest)));
        rally.push_back(processor_percent(*start_party_race(desktop, "rally", overgrown_arena())));
        slow_floor.push_back(floor_at("20"));
        plain.push_back(
            processor_percent(*start_party_race(desktop, "track", richest, "contrast")));
    }
    const double usual_floor = percentile(floor, 50);
    report("processor, the floor: one full texture 60 times a second", usual_floor, "%");
    report(fmt::format("four cars on {}, against the floor", shown(richest.stem())),
           percentile(track, 50) / usual_floor, "×", 1.1);
    report("four cars in Rally on Thicket, against the floor", percentile(rally, 50) / usual_floor,
           "×", 1.1);
    report("a plain theme, against that texture 20 times a second",
           percentile(plain, 50) / percentile(slow_floor, 50), "×", 1.2);
}

void bench_rest(const Desktop& desktop) {
    const double empty = [&] {
        const Process window{{RALLY86_EMPTY_WINDOW}, desktop.environment()};
        report("processor, the empty window asleep", processor_percent(window), "%");
        return peak_megabytes(window);
    }();
    auto game = start_party_race(desktop, "rally", overgrown_arena());
    std::this_thread::sleep_for(20s); // So that the peak of memory includes a race.
    desktop.run({"xdotool", "key", "Escape"});
    report("processor when paused", processor_percent(*game), "%", 2);
    desktop.run({"xdotool", "key", "Up", "Return", "sleep", "2"}); // To the title, and its tune.
    report("peak memory of the empty window", empty, "MiB");
    report("the game's after a race and the title, against that", peak_megabytes(*game) / empty,
           "×", 1.2);
    game.reset();
    game = desktop.start_game({"edit", in_checkout("tracks/12-grand-prix.json")});
    report("processor in an idle editor", processor_percent(*game), "%", 2);
}

void bench_keys(const Desktop& desktop) {
    constexpr unsigned down_arrow = 116;
    const auto game = desktop.start_game({});
    desktop.run({"xdotool", "sleep", "1", "key", "9"});
    const Watcher watcher{desktop};
    Random random{1};
    Figures delays;
    for (int press = 0; press < 41; ++press) {
        // Long enough for the loop to come to rest, when it is slowest to answer.
        std::this_thread::sleep_for(std::chrono::microseconds{random.within({900'000, 1'000'000})});
        delays.push_back(watcher.time_to_change([&] { watcher.tap(down_arrow); }));
    }
    report("from a key to the new frame in a menu, median", percentile(delays, 50), "ms", 12);
}

/// How far the turns in the minute after the countdown are from the speed table's 600, in percent.
double pace_error(const Desktop& desktop, int frames) {
    const Path record = desktop.sandbox() / "race.json";
    const Watcher watcher{desktop};
    std::optional<Process> game;
    wait_until([&] { return watcher.look() == 0; });
    watcher.time_to_change([&] {
        game.emplace(std::vector<std::string>{RALLY86_PROGRAM, "play", "rally", "--p1", "easy",
                                              "--goal", "99", "--max-fps", std::to_string(frames),
                                              "--record", record},
                     desktop.environment());
    });
    std::this_thread::sleep_for(2250ms + 1min);
    game.value().stop(SIGTERM);
    return std::abs(count_of(load_replay(record).turns) - 600) / 6.0;
}

} // namespace

double native_first_frame() {
    const Desktop desktop;
    const Watcher watcher{desktop};
    Figures times;
    for (int run = 0; run < starts_to_time; ++run) {
        times.push_back(first_frame(desktop, watcher, RALLY86_PROGRAM));
    }
    return percentile(times, 50);
}

void bench_window() {
    const Desktop desktop;
    bench_start(desktop);
    bench_races(desktop);
    bench_rest(desktop);
    bench_keys(desktop);
    for (const int frames : {30, 60, 144}) {
        report(fmt::format("turns in a minute off the table, at {} frames a second", frames),
               pace_error(desktop, frames), "%", 0.5);
    }
}

} // namespace rally86
