#pragma once

#include "track/trace/ink.hpp"
#include "track/trace/regions.hpp"

#include <optional>

namespace rally86 {

// A band is a circuit's road as one solid stroke of ink, however the road was drawn.

/// The marks that have at least some contrast.
ToneMap bitmap_of(const InkSheet& sheet, int least_contrast);

/// Thickens the ink, which closes its gaps of up to `percent` of the drawing's size.
ToneMap with_gaps_closed(ToneMap bitmap, int percent);

/// Inks the paper between two outlines, and small holes such as those of digits.
ToneMap with_road_filled(ToneMap bitmap);

struct BandSearch {
    /// The largest piece of ink that goes round some paper and is no frame, with nothing else.
    std::optional<ToneMap> band;
    /// True if a long winding line was seen that goes round nothing.
    bool saw_open_line = false;
};

BandSearch find_band(const ToneMap& bitmap);

} // namespace rally86
