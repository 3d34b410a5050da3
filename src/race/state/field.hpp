#pragma once

#include "track/cells/terrain.hpp"

namespace rally86 {

/// The ground, as a race changes it.
struct Field {
    /// The map's terrain, with the obstacles added.
    Terrain terrain;
    /// The obstacles that the rules have placed, as opposed to those drawn in the map.
    CellSet obstacles = {};
    CellSet crates = {};

    void add_obstacle(Point cell) {
        terrain.open.erase(cell);
        obstacles.insert(cell);
    }

    bool operator==(const Field&) const = default;
};

} // namespace rally86
