#pragma once

#include "core/grid.hpp"
#include "track/cells/terrain.hpp"
#include "track/problem.hpp"
#include "track/track_draft.hpp"

namespace rally86 {

/// The cells of a map, each in its usual spelling, with the starts and the crates taken out.
struct Layout {
    Grid<char32_t> signs;
    Terrain terrain;
    /// The cells drawn as `:`.
    CellSet finish;
    /// The spots that the map marks for crates.
    CellSet crates;
    /// The spots that it marks for flags.
    CellSet flag_spots;
    /// The starts of `marked_cars`.
    PerCar<Point> starts;
    /// The starts of `extra_cars`, where the map marks them.
    PerCar<std::optional<Point>> extra_starts;
};

/// A draft's cells in their usual spelling, cut to the screen. What lies beyond a short row is
/// wall, and a character that has no meaning stays as it is.
Grid<char32_t> signs_of(const TrackDraft& draft);

CellSet cells_holding(const Grid<char32_t>& signs, char32_t mark);

std::optional<Problem> error_if_too_large(Size size);

/// Reads a draft's rows. Gives nothing, and adds errors, if a character, a start or a tunnel is
/// wrong.
std::optional<Layout> read_layout(const TrackDraft& draft, Problems& problems);

/// The first cell of a draft that the rules of 1988 do not know, such as mud or a crate.
std::optional<Point> first_modern_cell(const TrackDraft& draft);

/// Where a map of this size has its top left cell in a race.
constexpr Point centred_origin(Size size) {
    return {(screen_size.width - size.width) / 2, (screen_size.height - size.height + 1) / 2};
}

} // namespace rally86
