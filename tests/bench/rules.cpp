#include "bench/thousand_races.hpp"
#include "drivers/simulation.hpp"
#include "drivers/survey.hpp"
#include "files/import/import.hpp"
#include "games/chunks/chunks_deal.hpp"
#include "support/maps.hpp"
#include "support/sketch.hpp"
#include "track/checks/checks.hpp"
#include "track/generate/generator.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

double slowest_of_seeds(Seed seeds, const auto& work) {
    double slowest = 0;
    for (Seed seed = 1; seed <= seeds; ++seed) {
        slowest = std::max(slowest, least_milliseconds_of([&] { work(seed); }));
    }
    return slowest;
}

double slowest_decision(const RaceSetup& setup) {
    Figures least;
    for (int run = 0; run < 3; ++run) {
        Race race{setup};
        PerCar<std::optional<Driver>> drivers{
            {Driver{race, CarId::first, Level::hard}, Driver{race, CarId::second, Level::hard}}};
        for (std::size_t index = 0; !race.winner(); ++index) {
            CarInput input;
            const double time = milliseconds_of([&] { input = drivers[race.due()]->drive(race); });
            least.resize(std::max(least.size(), index + 1), time);
            least[index] = std::min(least[index], time);
            race.play(input);
        }
    }
    return std::ranges::max(least);
}

/// They are on the default arena, or on the first circuit.
double time_thousand_parties(RaceKind kind) {
    RaceSetup setup{.game = kind.game, .mode = kind.mode, .rules = Rules::party, .cars = 4};
    setup.track = has_default_map(kind.game) ? nullptr : shipped(kind.game).front();
    setup.goal = usual_goal(kind, setup.map()->draft);
    return milliseconds_of([&setup] {
        for (setup.seed = 1; setup.seed <= 1000; ++setup.seed) {
            simulate(setup, {{Level::normal, Level::normal, Level::normal, Level::normal}});
        }
    });
}

void report_generator() {
    double slowest = 0;
    int faulty = 0;
    for (const GeneratorOptions& options : all_generator_options()) {
        for (Seed seed = 1; seed <= 100; ++seed) {
            SharedTrack track;
            slowest = std::max(slowest,
                               least_milliseconds_of([&] { track = generate_map(seed, options); }));
            faulty += check_track(track->draft).problems.empty() ? 0 : 1;
        }
    }
    report("generating a map, slowest of 100 for each of 24 sets of options", slowest, "ms", 50);
    report("the same: maps with an error or a warning", faulty, "", 0);
}

/// The pixels are already decoded, which is the platform's work.
double time_picture_import() {
    const Sketch sketch = Sketch{white_ink, 2000}.outlines(sample_circuit(), 2);
    return least_milliseconds_of([&sketch] { sure(import_picture(sketch.pixels()).draft); });
}

} // namespace

void bench_rules() {
    double check = 0;
    double decision = 0;
    double survey = 0;
    for (const Game game : all_of<Game>()) {
        for (const SharedTrack& track : shipped(game)) {
            check = std::max(check, least_milliseconds_of([&] { check_track(track->draft); }));
            survey = std::max(survey, least_milliseconds_of([&] { survey_of(track); }));
            decision = std::max(
                decision,
                slowest_decision({.game = game, .track = track, .goal = track->draft.goal()}));
        }
    }
    report("checking a map, slowest of those shipped", check, "ms", 5);
    report("generating a circuit, slowest of 200",
           slowest_of_seeds(200, [](Seed seed) { return generate_map(seed); }), "ms", 50);
    report_generator();
    report("surveying a map, slowest of those shipped", survey, "ms");
    report("dealing a Chunks board, slowest of 200", slowest_of_seeds(200, deal_chunks), "ms", 50);
    report("a hard driver's decision, slowest on the shipped maps", decision, "ms", 1);
    const double thousand_races = time_thousand_races() / 1000;
    report("1,000 Rally races of hard against hard", thousand_races, "s", 3);
    const double picture = time_picture_import() / 1000;
    report("importing a circuit of 2,000 by 2,000 pixels", picture, "s");
    report("the same, against those races", picture / thousand_races, "×", 1);
    const double rallies = time_thousand_parties({Game::rally});
    report("1,000 party races of Rally with four normal cars", rallies / 1000, "s", 10);
    for (const ModeInfo& mode : all_modes()) {
        if (mode.kind.mode != RaceMode::usual) {
            report(fmt::format("the same in {}, over Rally", name_of(mode.kind)),
                   time_thousand_parties(mode.kind) / rallies, "x", 2);
        }
    }
}

} // namespace rally86
