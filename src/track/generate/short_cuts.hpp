#pragma once

#include "track/track.hpp"

namespace rally86 {

/// A straight lane that could be cut through the wall between two parts of a circuit.
struct ShortCut {
    /// The left or top cell of its first slice, and the way that it is driven.
    Point first;
    Point step;
    /// The slices that are all wall.
    int length = 0;
    /// The turns that it would take off a lap if it were plain road. It may be a few more, where
    /// its ends cut a corner of the wall.
    int saving = 0;

    /// Its cells in some slices, counted from the first. `margin` widens it on both sides.
    CellSet slices(Range along, int margin = 0) const;
};

/// The road near the line and the starts, which stays plain.
CellSet starting_area(const Track& track);

/// Every short cut that a circuit without features has room for.
std::vector<ShortCut> short_cuts_of(const Track& track);

/// True if a short cut would be only a little quicker than the way round, once built of `kind`:
/// mud, ice, a ramp, one-way cells or a tunnel.
bool is_slightly_quicker(const ShortCut& cut, CellKind kind);

void build(TrackDraft& draft, const ShortCut& cut, CellKind kind);

} // namespace rally86
