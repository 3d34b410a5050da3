#include "race/setup/race_setup.hpp"

#include "core/text.hpp"
#include "track/fingerprint.hpp"

#include <tuple>

namespace rally86 {

namespace {

auto compared_fields(const RaceSetup& setup) {
    const auto& [game, mode, rules, revision, track, speed, goal, seed, cars, head_start, assists,
                 house] = setup;
    return std::tuple{game,
                      mode,
                      rules,
                      earliest_like(rules, revision),
                      track ? fingerprint(*track) : "",
                      speed,
                      goal,
                      seed,
                      cars,
                      head_start,
                      assists,
                      house};
}

} // namespace

bool operator==(const RaceSetup& a, const RaceSetup& b) {
    return compared_fields(a) == compared_fields(b);
}

std::optional<Problem> unsuitable_cell(const TrackDraft& draft, const Ruleset& ruleset) {
    const auto cell = ruleset.modern_cells ? std::nullopt : first_modern_cell(draft);
    if (!cell) {
        return std::nullopt;
    }
    return Problem{Message{"problem.not_in_classic", encode(signs_of(draft)[*cell])}, cell};
}

} // namespace rally86
