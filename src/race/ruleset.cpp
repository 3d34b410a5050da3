#include "race/ruleset.hpp"

#include <algorithm>
#include <array>

namespace rally86 {

namespace {

constexpr Ruleset classic_rules{.laps = LapRule::any_finish_cell,
                                .finish_hides_cars = true,
                                .opposite_keys = OppositeKeys::cancel,
                                .field_of_1988 = true,
                                .display_of_1988 = true};

constexpr Ruleset modern_rules_1{.boost = true,
                                 .seed_picks_first_car = true,
                                 .laps = LapRule::full_circuit,
                                 .opposite_keys = OppositeKeys::later_wins};

/// What some rules mean from one revision on.
struct Edition {
    Rules rules = Rules::modern;
    Revision since = Revision::first;
    Ruleset ruleset;
};

/// The newest come first. A released row never changes, since replays play by it.
constexpr std::array editions{Edition{Rules::modern, Revision::first, modern_rules_1},
                              Edition{Rules::classic, Revision::first, classic_rules}};

} // namespace

const Ruleset& ruleset_of(Rules rules, Revision revision) {
    const auto applies = [=](const Edition& edition) {
        return edition.rules == rules && edition.since <= revision;
    };
    return std::ranges::find_if(editions, applies)->ruleset;
}

} // namespace rally86
