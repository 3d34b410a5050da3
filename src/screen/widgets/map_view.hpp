#pragma once

#include "track/track.hpp"
#include "ui/canvas.hpp"
#include "ui/strings.hpp"
#include "ui/theme.hpp"

namespace rally86 {

/// The look to draw a map in: `wanted`, unless that is scenic and the map asks to be plain.
Look look_of(const TrackDraft& draft, Look wanted);

/// Where a map of this size has its top left cell.
Point map_origin(Size size, Look look);

/// How the cell of a map is drawn with no scenery round it. A place off the map is solid.
Cell map_cell(const Grid<char32_t>& signs, Point cell, Look look);
Cell car_cell(CarId id, Look look);
Cell flag_cell(Look look);

/// True for a cell of road with nothing drawn on it.
constexpr bool is_bare_road(const Cell& cell) {
    return cell.glyph == Glyph{} && cell.ink == Cell{}.ink;
}

/// A draft's signs, with the whole of the finish line drawn in.
Grid<char32_t> with_line(Grid<char32_t> signs, const CellSet& line);

/// Fills the canvas with a map and its labels. `signs` are those of the draft's cells that count.
void draw_map(Canvas& canvas, Point origin, const TrackDraft& draft, const Grid<char32_t>& signs,
              Look look, const Language& language);

/// Fills the canvas with a map as its author sees it: with its starts and, if `track` is a
/// circuit, its whole line and its quickest lap. `track` is null for a draft that has errors.
void draw_plan(Canvas& canvas, Point origin, const TrackDraft& draft, const Track* track, Look look,
               const Language& language);

/// Draws a map as `draw_plan` does, but in a scenery with a car on each start.
void draw_preview(Canvas& canvas, const Track& track, Look look, const Language& language);

char32_t arrow_for(Point step);

/// Draws a car that is on no map, as a race in this look would show it.
void draw_lone_car(Canvas& canvas, Point cell, CarId car, Look look);

/// Draws rows of one length as an example of a map. `⚑` is a flag, and anything else is shown dim.
void draw_sample(Canvas& canvas, Rect area, const std::vector<std::u32string>& rows, Look look);

/// A map's name in a language.
std::string title_of(const TrackDraft& draft, const Language& language);

} // namespace rally86
