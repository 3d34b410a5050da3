#pragma once

#include "track/cells/terrain.hpp"

#include <optional>

namespace rally86 {

/// What Rally changes as it goes.
struct RallyField {
    /// The map's, with the obstacles added.
    Terrain terrain;
    /// If the map marks any, the flag goes on one of them.
    CellSet flag_spots = {};
    /// The obstacles that the rules have placed, as opposed to those drawn in the map.
    CellSet obstacles = {};
    /// Absent only if there is no cell left to put it on.
    std::optional<Point> flag = {};
    /// Under party rules, on a circuit too.
    CellSet crates = {};

    void add_obstacle(Point cell) {
        terrain.open.erase(cell);
        obstacles.insert(cell);
    }

    /// The cells that hold no wall, obstacle, flag or car.
    CellSet free_cells(const CellSet& cars) const {
        return terrain.open - cars - (flag ? CellSet{*flag} : CellSet{});
    }

    friend bool operator==(const RallyField&, const RallyField&) = default;
};

} // namespace rally86
