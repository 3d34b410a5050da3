#include "cli/commands.hpp"
#include "core/text.hpp"
#include "drivers/simulation.hpp"
#include "files/formats/replay_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>

namespace rally86 {

namespace {

std::string as_json(const Totals& totals) {
    const auto list = [&](const auto& figures) {
        return fmt::format("{}",
                           fmt::join(std::span{figures.values}.first(totals.cars.size()), ", "));
    };
    return fmt::format(
        R"({{"matches": {}, "wins": [{}], "unfinished": {}, "turns": {}, "crashes": [{}]}})"
        "\n",
        totals.matches, list(totals.wins), totals.unfinished, totals.turns, list(totals.crashes));
}

std::string in_words(const Totals& totals, PerCar<Level> levels, const Options& options) {
    const auto each = [&](std::int64_t total) {
        return fmt::format("{:.1f}", static_cast<double>(total) / totals.matches);
    };
    std::string text = options.line(
        Message{"simulate.races", totals.matches, totals.unfinished, each(totals.turns)});
    for (const CarId id : totals.cars) {
        text += options.line(Message{
            "simulate.seat", encode(sign_of(id)), message_for("player", player_of(levels[id])),
            totals.wins[id], each(std::int64_t{100} * totals.wins[id]), each(totals.crashes[id])});
    }
    return text;
}

} // namespace

Exit simulate_races(const Options& options) {
    using namespace std::chrono_literals;
    Context context = context_of(options);
    Match match = match_of(options, Player::normal, context);
    PerCar<Level> levels;
    const PerCar<std::string> names = driver_names(match, context);
    for (const CarId car : first_cars(match.setup.cars)) {
        levels[car] = std::get<Rival>(match.entrants[car]).level;
    }

    Totals totals;
    std::string progress;
    for (auto next_report = std::chrono::steady_clock::now() + 500ms;
         totals.matches < options.matches; ++match.setup.seed) {
        RaceSession session = computer_session(match.setup, levels);
        if (options.replay_folder) {
            session.record(names);
        }
        play_out(session);
        totals.add(session.race());
        if (options.replay_folder) {
            const std::string name =
                fmt::format("{}-{}.json", name_of(match.setup.kind()), match.setup.seed);
            save_recording(to_path(*options.replay_folder) / name, session.recording());
        }
        if (const auto now = std::chrono::steady_clock::now();
            now > next_report && errors_go_to_terminal()) {
            progress = options.text(Message{"simulate.progress", totals.matches, options.matches});
            print_stderr(progress + '\r');
            next_report = now + 100ms;
        }
    }
    print_stderr(progress.empty() ? "" : std::string(progress.size(), ' ') + '\r');
    print(options.json ? as_json(totals) : in_words(totals, levels, options));
    return Exit::success;
}

} // namespace rally86
