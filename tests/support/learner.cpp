#include "support/learner.hpp"

#include "drivers/simulation.hpp"

namespace rally86 {

namespace {

struct Stage {
    int minutes = 0;
    Timing timing;
};

// The delay is in ticks: 600, 450, 350, 250 and 150 ms.
constexpr std::array<Stage, 5> stages{{{0, {72, 3, 70, 2}},
                                       {30, {54, 4, 35, 10}},
                                       {60, {42, 5, 15, 30}},
                                       {120, {}},
                                       {300, {18, 30, 0, 100}}}};

} // namespace

Timing timing_after(int minutes) {
    const auto next = std::ranges::upper_bound(stages, minutes, {}, &Stage::minutes);
    if (next == stages.end()) {
        return stages.back().timing;
    }
    const Stage& from = *std::prev(next);
    const auto between = [&](int Timing::* part) {
        return from.timing.*part + (next->timing.*part - from.timing.*part) *
                                       (minutes - from.minutes) / (next->minutes - from.minutes);
    };
    return {between(&Timing::delay), between(&Timing::slip_odds), between(&Timing::hesitation),
            between(&Timing::action)};
}

std::vector<int> stages_of_practice() {
    std::vector<int> minutes;
    std::ranges::transform(stages, std::back_inserter(minutes), &Stage::minutes);
    return minutes;
}

Attempt attempt_pack(const SharedPack& pack, const Timing& timing, Context& context) {
    Series series = series_for(pack, {.setup = {.cars = 1}});
    Attempt attempt;
    Ticks played = 0;
    while (!series.is_over()) {
        series = series.next(context);
        const Match& match = series.match();
        RaceSession session{match.setup};
        session.set_source(CarId::first, LatePlayer{session.race(), CarId::first, timing});
        for (const CarId car : session.race().cars().subspan(1)) {
            set_driver(session, car, std::get<Rival>(match.entrants[car]).level);
        }
        play_out(session);
        const RaceResults results = results_of(session.race());
        series.add_result(results, {});
        played += session.race().elapsed() + 15 * ticks_per_second;
        attempt.places.push_back(result_of(CarId::first, results).place);
        attempt.ends.push_back(played);
    }
    if (const auto place = podium_place(series)) {
        attempt.trophy = item(podium_metals, *place - 1);
    }
    return attempt;
}

std::vector<SharedPack> career_packs(Context& context) {
    context.tracks.refresh();
    std::vector<SharedPack> packs;
    for (const TrackFolder* folder : packs_in(context.tracks)) {
        if (is_in_career(*folder)) {
            packs.push_back(
                std::make_shared<const Pack>(pack_of(*folder, context.tracks, english())));
        }
    }
    return packs;
}

} // namespace rally86
