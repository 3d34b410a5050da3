#include "bench/bench.hpp"
#include "files/formats/track_file.hpp"
#include "support/maps.hpp"
#include "support/process.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

std::string repeated(std::string_view part, std::size_t times) {
    std::string text;
    for (; times > 0; --times) {
        text += part;
    }
    return text;
}

std::string replay_with(const std::string& runs) {
    return R"({"game": "rally", "rules": "modern", "seed": 1, "pads": [)" + runs +
           R"([1, "", ""]]})";
}

std::string track_with_labels(std::size_t count) {
    TrackDraft draft = draft_of(oval);
    draft.labels.assign(count, {{6, 4}, "PITS"});
    return track_text(draft);
}

/// The seconds that the real program takes over a file, with 512 MB of address space. Throws unless
/// it says `words`.
double seconds_for(std::string_view command, const std::string& text, std::string_view words) {
    const Sandbox home;
    const Path file = home.write("file.json", text);
    const std::string line = fmt::format(R"(ulimit -v 500000 && exec "$0" {} "$1")", command);
    Outcome outcome;
    const double time = least_milliseconds_of([&] {
        outcome = Process{{"sh", "-c", line, RALLY86_PROGRAM, file}, environment_of(home)}.wait();
    });
    if (!mentions(outcome.out + outcome.errors, words)) {
        throw std::runtime_error(fmt::format("no \"{}\" in: {}", words, outcome.errors));
    }
    return time / 1000;
}

} // namespace

void bench_limits() {
    constexpr std::string_view trace = "replay --trace";
    constexpr std::string_view turn = R"([1,"L",""],[1,"","R"],)";
    report("refusing a track over 1 MiB", seconds_for("check", track_with_labels(40'000), "1 MiB"),
           "s", 1);
    report("refusing a replay over 16 MiB",
           seconds_for(trace, replay_with(repeated(turn, 800'000)), "16 MiB"), "s", 1);
    report("refusing a replay of 1,000,001 separate turns",
           seconds_for(trace, replay_with(repeated(turn, 500'000)), "1,000,000"), "s", 1);
    report("refusing JSON nested a million deep",
           seconds_for("check", repeated("[", 1'000'000), "32"), "s", 1);

    const auto growth = [](std::string_view what, const auto& seconds, std::size_t size) {
        const double start = seconds(0);
        report(what, (seconds(10 * size) - start) / (seconds(size) - start), "×");
    };
    growth(
        "tracing 999,980 turns against a tenth of them",
        [&](std::size_t pairs) {
            return seconds_for(trace, replay_with(repeated(turn, pairs)), "winner");
        },
        49'999);
    growth(
        "checking 25,000 labels against a tenth of them",
        [](std::size_t count) { return seconds_for("check", track_with_labels(count), ": ok"); },
        2500);
}

} // namespace rally86
