#pragma once

#include "core/grid.hpp"
#include "core/rgba.hpp"
#include "track/cells/cell_set.hpp"

#include <optional>

namespace rally86 {

/// What lies round the drawing.
enum class PictureGround : std::uint8_t {
    /// It is dark in a corner at least.
    walls,
    /// Light paper round an outline, which has become wall.
    outlined_road,
    /// Light paper, which has stayed road since no outline encloses any.
    open_paper
};

/// A picture scaled to the grid as it stands: dark is wall, and light is road.
struct ScaledPicture {
    Grid<char32_t> signs;
    Size picture_size;
    /// The walls that are more than a line: cells that are dark all over, or inside an outline.
    CellSet solid;
    /// The cells away from thick walls whose marks were too fine or too pale to become a wall.
    CellSet lost_marks;
    PictureGround ground = PictureGround::walls;
    /// Most of the ink is in lines that are finer than a cell.
    bool has_fine_lines = false;
    /// No cell is partly dark and partly light.
    bool is_exact = false;
    bool is_photo = false;
};

/// A picture of one shade gives nothing.
std::optional<ScaledPicture> scaled_to_cells(const Grid<Rgba>& pixels);

} // namespace rally86
