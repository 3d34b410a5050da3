#include "race/modes.hpp"

namespace rally86 {

const ModeInfo& mode_of(Game game) {
    static constexpr ModeInfo track{
        .make = [](const RaceSetup& /*setup*/) -> AnyMode { return LapMode{}; },
        .counts_laps = true,
        .count = "count.laps",
        .last_point = "race.last_lap",
        .wrong_map = "map.is_an_arena",
        .how_to_start = "coach.drive",
        .how_to_win = "coach.laps"};
    static constexpr ModeInfo rally{
        .make = [](const RaceSetup& setup) -> AnyMode { return FlagMode{setup}; },
        .has_default_map = true,
        .count = "count.flags",
        .last_point = "race.match_point",
        .wrong_map = "map.is_a_circuit",
        .how_to_start = "coach.flag",
        .how_to_win = "coach.flags"};
    static constexpr EnumMap<Game, ModeInfo> modes{{track, rally}};
    return modes[game];
}

} // namespace rally86
