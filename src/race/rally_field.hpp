#pragma once

#include "track/cell_set.hpp"

#include <optional>

namespace rally86 {

/// What Rally changes as it goes.
struct RallyField {
    /// The cells that hold neither a wall nor an obstacle.
    CellSet open;
    /// The obstacles that the rules have placed, as opposed to those drawn in the map.
    CellSet obstacles = {};
    /// Absent only if there is no cell left to put it on.
    std::optional<Point> flag = {};

    void add_obstacle(Point cell) {
        open.erase(cell);
        obstacles.insert(cell);
    }

    /// The cells that hold no wall, obstacle, flag or car.
    CellSet free_cells(const CellSet& cars) const {
        return open - cars - (flag ? CellSet{*flag} : CellSet{});
    }
};

} // namespace rally86
