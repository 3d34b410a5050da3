#pragma once

#include "games/racing/series/series.hpp"

namespace rally86 {

/// Calls `use` with a series that has the drivers of a new line-up. If anyone who has raced is
/// absent, it first asks each person who has just sat down here whether they are coming back.
void change_drivers(Context& context, const Series& series, const Match& line_up,
                    const StartSeries& use);

} // namespace rally86
