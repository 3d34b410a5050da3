#pragma once

#include "files/fields.hpp"
#include "race/modes.hpp"

#include <set>

namespace rally86 {

inline constexpr std::array cup_lengths{3, 5, 7, 9};

std::set<RaceKind> every_kind();

/// How many races a cup has, and the kinds of race that it draws from.
struct CupPlan {
    int races = 5;
    /// Some kind is always left in. The default must own no memory: GCC 12 destroys it twice if an
    /// aggregate that holds it throws while it is being initialised.
    std::set<RaceKind> left_out = {};

    static CupPlan of(int races, const std::set<RaceKind>& kinds);

    /// The kinds in the order of `all_modes`. One that the rules lack gives way to its game's usual
    /// race.
    std::vector<RaceKind> kinds_under(Rules rules) const;

    bool operator==(const CupPlan&) const = default;
};

/// The plan of a cup that the second release saved after so many races: Rally and Track, and the
/// shortest length of five or more that has a race left.
CupPlan plan_of_old_cup(int races_run);

/// Any part that is missing or bad takes its default.
CupPlan read_cup_plan(const Fields& fields);
Json cup_plan_json(const CupPlan& plan);

} // namespace rally86
