#pragma once

#include "track/cells/cell_set.hpp"
#include "track/track_draft.hpp"

namespace rally86 {

/// The letter of the next mouth: that of a tunnel which has only one, or else the first that is
/// free. There is none when all four tunnels are there.
std::optional<char32_t> next_tunnel(const TrackDraft& draft);

/// The mouth that lies at a cell, or else the one that would be put there: across a road, or
/// `width` cells long in the open. A second mouth is as long as the first, if it has the room.
CellSet mouth_cells(const TrackDraft& draft, Point cell, int width);

/// Puts the next mouth at a cell, or removes the one that is there.
void place_mouth(TrackDraft& draft, Point cell, int width);

} // namespace rally86
