#include "race/modes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rally86 {

namespace {

constexpr std::array mode_rows{
    ModeInfo{.kind = {Game::rally},
             .make = [](const RaceSetup& setup) -> AnyMode { return FlagMode{setup}; },
             .goal_in_a_cup = 11,
             .count = "count.flags",
             .how_to_start = "coach.flag",
             .how_to_win = "coach.flags"},
    ModeInfo{.kind = {Game::track},
             .make = [](const RaceSetup& /*setup*/) -> AnyMode { return LapMode{}; },
             .counts_laps = true,
             .goal_in_a_cup = 3,
             .count = "count.laps",
             .last_point = "race.last_lap",
             .how_to_start = "coach.drive",
             .how_to_win = "coach.laps"},
    ModeInfo{.kind = {Game::rally, RaceMode::keepaway},
             .make = [](const RaceSetup& setup) -> AnyMode { return KeepAwayMode{setup}; },
             .goal = 21,
             .goal_in_a_cup = 15,
             .count = "count.points",
             .how_to_start = "coach.flag",
             .how_to_win = "coach.keepaway"},
    ModeInfo{.kind = {Game::track, RaceMode::knockout},
             .make = [](const RaceSetup& /*setup*/) -> AnyMode { return KnockoutMode{}; },
             .goal = 5,
             .goal_in_a_cup = 3,
             .count = "count.rounds",
             .how_to_start = "coach.drive",
             .how_to_win = "coach.knockout"}};

} // namespace

std::span<const ModeInfo> all_modes() {
    return mode_rows;
}

const ModeInfo& mode_of(RaceKind kind) {
    return *std::ranges::find(mode_rows, kind, &ModeInfo::kind);
}

std::vector<RaceMode> modes_for(Game game, const Ruleset& ruleset) {
    std::vector<RaceMode> modes;
    for (const ModeInfo& row : mode_rows) {
        if (row.kind.game == game && (row.kind.mode == RaceMode::usual || ruleset.other_modes)) {
            modes.push_back(row.kind.mode);
        }
    }
    return modes;
}

std::optional<Message> unsuitable_mode(RaceKind kind, Rules rules) {
    if (contains(modes_for(kind.game, ruleset_of(rules)), kind.mode)) {
        return std::nullopt;
    }
    const std::vector<RaceMode> of_the_game = modes_for(kind.game, ruleset_of(Rules::modern));
    if (contains(of_the_game, kind.mode)) {
        return Message{"mode.not_for_rules", name_of(kind.mode), name_of(rules)};
    }
    std::vector<std::string_view> choices(of_the_game.size());
    std::ranges::transform(of_the_game, choices.begin(), name_of<RaceMode>);
    return Message{"mode.not_for_game", name_of(kind.mode), name_of(kind.game),
                   fmt::format("{}", fmt::join(choices, ", "))};
}

} // namespace rally86
