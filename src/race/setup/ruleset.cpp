#include "race/setup/ruleset.hpp"

#include <array>

namespace rally86 {

namespace {

constexpr Ruleset classic_rules{.laps = LapRule::any_finish_cell,
                                .finish_hides_cars = true,
                                .opposite_keys = OppositeKeys::cancel,
                                .field_of_1988 = true,
                                .display_of_1988 = true};

constexpr Ruleset modern_rules_1{.action = Action::fires_boost,
                                 .modern_cells = true,
                                 .seed_picks_first_car = true,
                                 .laps = LapRule::full_circuit,
                                 .opposite_keys = OppositeKeys::later_wins};

constexpr Ruleset modern_rules_2 = [] {
    Ruleset rules = modern_rules_1;
    rules.catch_up = CatchUp::by_distance;
    rules.forgives_walls = true;
    rules.no_blocking = true;
    rules.slipstream = true;
    rules.assists = true;
    rules.most_unfair_flag = 16;
    rules.most_cars = 4;
    return rules;
}();

constexpr Ruleset party_rules_2 = [] {
    Ruleset rules = modern_rules_2;
    rules.action = Action::uses_item;
    rules.flag_favour = 5;
    return rules;
}();

constexpr Ruleset modern_rules_3 = [] {
    Ruleset rules = modern_rules_2;
    rules.cells_act_after_graze = true;
    rules.waits_for_slow_cars = true;
    rules.other_modes = true;
    rules.house_rules = true;
    rules.void_laps = VoidLaps::allowed;
    return rules;
}();

constexpr Ruleset party_rules_3 = [] {
    Ruleset rules = modern_rules_3;
    rules.action = Action::uses_item;
    rules.flag_favour = 5;
    rules.tow = Tow::by_cells;
    rules.items_are_earned = true;
    rules.rockets_draw_lots = true;
    rules.rocket_flight = RocketFlight::by_cells;
    return rules;
}();

/// What some rules mean from one revision on.
struct Edition {
    Rules rules = Rules::modern;
    Revision since = Revision::first;
    Ruleset ruleset;
};

/// The newest come first. A released row never changes, since replays play by it.
constexpr std::array editions{Edition{Rules::party, Revision::third, party_rules_3},
                              Edition{Rules::modern, Revision::third, modern_rules_3},
                              Edition{Rules::party, Revision::second, party_rules_2},
                              Edition{Rules::modern, Revision::second, modern_rules_2},
                              Edition{Rules::modern, Revision::first, modern_rules_1},
                              Edition{Rules::classic, Revision::first, classic_rules}};

/// Rules that are younger than the revision get their oldest edition.
const Edition& edition_of(Rules rules, Revision revision) {
    const Edition* found = &editions.front();
    for (const Edition& edition : editions) {
        if (edition.rules == rules) {
            found = &edition;
            if (edition.since <= revision) {
                break;
            }
        }
    }
    return *found;
}

} // namespace

const Ruleset& ruleset_of(Rules rules, Revision revision) {
    return edition_of(rules, revision).ruleset;
}

Revision earliest_like(Rules rules, Revision revision) {
    return edition_of(rules, revision).since;
}

} // namespace rally86
