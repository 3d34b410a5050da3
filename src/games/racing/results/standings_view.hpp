#pragma once

#include "core/text.hpp"
#include "games/racing/series/series.hpp"

namespace rally86 {

inline std::string series_title(const Series& series, const Context& context) {
    return shorten(context.text(series.schedule().title()), screen_size.width);
}

/// Draws who has won what; and beside that the podium, or else the next race if its map is known.
void draw_standings(Canvas& canvas, const Series& series, const ChosenMap* next_map,
                    const Context& context);

} // namespace rally86
