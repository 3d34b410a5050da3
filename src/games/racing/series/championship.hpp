#pragma once

#include "games/racing/series/series.hpp"

namespace rally86 {

/// For each place in a race.
inline constexpr std::array points_for_places{10, 6, 3, 1};

/// The pack's next race, between those who were set up and as many of its rivals as there are cars
/// for.
Match next_pack_race(const Series& championship, Context& context);

} // namespace rally86
