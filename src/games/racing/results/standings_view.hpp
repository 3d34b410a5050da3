#pragma once

#include "core/text.hpp"
#include "games/racing/series/series.hpp"

namespace rally86 {

/// How the driver of a car stands before a race.
enum class Presence : std::uint8_t { here, ready, stood_in };
using Presences = PerCar<Presence>;

inline std::string series_title(const Series& series, const Context& context) {
    return shorten(context.text(series.schedule().title()), screen_size.width);
}

/// Draws who has won what; and beside that the podium, or else the next race if its map is known.
void draw_standings(Canvas& canvas, const Series& series, const ChosenMap* next_map,
                    Presences presences, const Context& context);

/// The table alone: the drivers' points, and the races.
void draw_standings_table(Canvas& canvas, Rect panel, const Series& series, Presences presences,
                          const Context& context);

} // namespace rally86
