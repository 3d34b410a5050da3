#include "bench/bench.hpp"
#include "support/learner.hpp"
#include "support/sandbox.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rally86 {

namespace {

constexpr int attempts_for_a_share = 100;
constexpr int whole_careers = 30;
constexpr double ticks_per_minute = 60.0 * ticks_per_second;

void report_chances(const std::vector<SharedPack>& packs, Context& context) {
    for (const int minutes : stages_of_practice()) {
        for (const SharedPack& pack : packs) {
            int golds = 0;
            int trophies = 0;
            std::vector<int> wins(pack->races.size());
            for (int count = 0; count < attempts_for_a_share; ++count) {
                const Attempt attempt = attempt_pack(pack, timing_after(minutes), context);
                golds += attempt.trophy == Medal::gold ? 1 : 0;
                trophies += attempt.trophy ? 1 : 0;
                for (std::size_t race = 0; race < wins.size(); ++race) {
                    wins[race] += attempt.places[race] == 1 ? 1 : 0;
                }
            }
            fmt::print("  after {:>3} min, {:<20} gold {:>3}%, any trophy {:>3}%, races won {}\n",
                       minutes, pack->title, golds, trophies, fmt::join(wins, " "));
        }
    }
}

/// The player always takes the next step, and improves as it plays.
void report_careers(const std::vector<SharedPack>& packs, Context& context) {
    constexpr int most_attempts = 200;
    Figures first_wins;
    Figures first_trophies;
    std::vector<Figures> golds(packs.size());
    std::vector<Figures> attempts(packs.size());
    for (std::size_t career = 0; career < whole_careers; ++career) {
        double minutes = 0;
        for (std::size_t step = 0; step < packs.size(); ++step) {
            int count = 0;
            for (bool won = false; !won && count < most_attempts; ++count) {
                const Attempt attempt =
                    attempt_pack(packs[step], timing_after(static_cast<int>(minutes)), context);
                if (const auto win = std::ranges::find(attempt.places, 1);
                    win != attempt.places.end() && first_wins.size() == career) {
                    first_wins.push_back(
                        minutes +
                        item(attempt.ends, static_cast<int>(win - attempt.places.begin())) /
                            ticks_per_minute);
                }
                minutes += attempt.ends.back() / ticks_per_minute;
                if (attempt.trophy && first_trophies.size() == career) {
                    first_trophies.push_back(minutes);
                }
                won = attempt.trophy == Medal::gold;
            }
            golds[step].push_back(minutes);
            attempts[step].push_back(count);
        }
    }
    report("the first race won, in the slowest career", std::ranges::max(first_wins), "min", 10);
    report("the first trophy, in the slowest career", std::ranges::max(first_trophies), "min", 10);
    for (std::size_t step = 0; step < packs.size(); ++step) {
        report("gold in " + packs[step]->title + ", median", percentile(golds[step], 50), "min");
        report("the same: attempts, median", percentile(attempts[step], 50), "");
        report("the same: attempts, at most", std::ranges::max(attempts[step]), "",
               most_attempts - 1);
    }
}

} // namespace

void bench_career() {
    const Sandbox home;
    Context context{.store = Store{home.folders()},
                    .tracks = TrackLibrary{home.folders()},
                    .settings = {},
                    .random = Random{1}};
    const std::vector<SharedPack> packs = career_packs(context);
    report_chances(packs, context);
    report_careers(packs, context);
}

} // namespace rally86
