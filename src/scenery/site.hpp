#pragma once

#include "core/grid.hpp"
#include "scenery/noise.hpp"
#include "track/track_draft.hpp"

namespace rally86 {

/// The scenery that a map names, or else the one that its cells give it.
Scenery scenery_of(const TrackDraft& draft);

/// A map as it lies on the screen, with all that its looks depend on. Places are the screen's.
struct Site {
    /// What lies off the map is wall.
    Grid<char32_t> signs{screen_size, sign::wall};
    /// The covers that the author painted.
    Grid<std::optional<Cover>> decor{screen_size};
    /// The letters of the labels, and 0 elsewhere.
    Grid<char32_t> letters{screen_size};
    bool is_circuit = true;
    Seed seed = 0;

    bool is_wall(Point cell) const { return signs.value_or(cell, sign::wall) == sign::wall; }
    /// True for a wall that touches a cell of another kind, if only at a corner.
    bool is_edge(Point cell) const;
    Noise noise() const { return Noise{seed}; }

    bool operator==(const Site&) const = default;
};

/// Lays out a draft's `signs` with their top left cell at `origin`, as yet without letters.
Site site_of(const TrackDraft& draft, const Grid<char32_t>& signs, Point origin);

} // namespace rally86
