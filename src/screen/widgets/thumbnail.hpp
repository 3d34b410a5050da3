#pragma once

#include "screen/widgets/map_view.hpp"

namespace rally86 {

/// The room that `draw_thumbnail` needs for the largest map.
inline constexpr Size thumbnail_size{screen_size.width / 2, screen_size.height / 2};

/// Draws a map at half size in the middle of an area. Every cell of road stays visible.
void draw_thumbnail(Canvas& canvas, Rect area, const TrackDraft& draft, Look look);

} // namespace rally86
