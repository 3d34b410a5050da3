#include "track/trace/band.hpp"

#include <utility>

namespace rally86 {

namespace {

/// A piece of ink, with what lies within it.
struct InkPiece {
    /// The area of all that it goes round.
    int hole_area = 0;
    /// The extent of the largest loop, open line and mark of any kind, at any depth within it.
    int inner_loop = 0;
    int inner_mark = 0;
    int inner_line = 0;
    bool is_loop = false;
    bool is_open_line = false;
};

std::vector<InkPiece> ink_pieces_of(const RegionMap& map, const std::vector<RegionGirth>& girths) {
    std::vector<InkPiece> pieces(map.regions.size());
    for (int index = count_of(pieces) - 1; index > 0; --index) {
        const BitmapRegion& region = item(map.regions, index);
        InkPiece& piece = item(pieces, index);
        InkPiece& parent = item(pieces, region.parent);
        const int extent = region.extent();
        if (region.tone == Tone::ink) {
            const double width = item(girths, index).width;
            const double length = region.area / width;
            piece.is_loop = 100 * piece.hole_area > extent * extent;
            piece.is_open_line = !piece.is_loop && length > 1.3 * extent && length > 16 * width &&
                                 3 * region.area < extent * extent;
        }
        parent.inner_mark =
            std::max(parent.inner_mark, region.tone == Tone::ink ? extent : piece.inner_mark);
        parent.hole_area += region.area + piece.hole_area;
        parent.inner_loop =
            std::max({parent.inner_loop, piece.inner_loop, piece.is_loop ? extent : 0});
        parent.inner_line =
            std::max({parent.inner_line, piece.inner_line, piece.is_open_line ? extent : 0});
    }
    return pieces;
}

/// True for a region that is ten or more times as long as it is wide.
bool is_strip(const BitmapRegion& region, RegionGirth girth) {
    return region.area >= 40 * girth.radius * girth.radius;
}

/// The width of a road between two outlines. There is none unless the narrow paper is long enough
/// to go round, which the gap beside a pit lane is not.
std::optional<double> width_between_outlines(const RegionMap& map,
                                             const std::vector<RegionGirth>& girths) {
    double length = 0;
    std::optional<int> largest;
    for (int index = 1; index < count_of(girths); ++index) {
        const BitmapRegion& region = item(map.regions, index);
        const RegionGirth girth = item(girths, index);
        const int around = item(map.regions, region.parent).extent();
        if (region.tone == Tone::paper && (is_strip(region, girth) || 40 * girth.radius < around)) {
            length += region.area / girth.width;
            largest = !largest || region.area > item(map.regions, *largest).area ? index : largest;
        }
    }
    if (!largest || length < 1.5 * item(map.regions, item(map.regions, *largest).parent).extent()) {
        return std::nullopt;
    }
    return item(girths, *largest).width;
}

} // namespace

ToneMap bitmap_of(const InkSheet& sheet, int least_contrast) {
    ToneMap bitmap{sheet.contrast.size()};
    for (const Point at : bitmap.area()) {
        bitmap[at] =
            std::cmp_greater_equal(sheet.contrast[at], least_contrast) ? Tone::ink : Tone::paper;
    }
    return bitmap;
}

ToneMap with_gaps_closed(ToneMap bitmap, int percent) {
    const int extent = std::max(bitmap.size().width, bitmap.size().height);
    const int reach = depth_per_pixel * extent * percent / 200;
    const Grid<int> depths = depths_in(bitmap, Tone::paper);
    for (const Point at : bitmap.area().inset(1, 1)) {
        bitmap[at] = depths[at] <= reach ? Tone::ink : Tone::paper;
    }
    return bitmap;
}

ToneMap with_road_filled(ToneMap bitmap) {
    const RegionMap map = regions_of(bitmap);
    const std::vector<RegionGirth> girths = girths_of(bitmap, map, Tone::paper);
    const std::optional<double> road_width = width_between_outlines(map, girths);
    std::vector<Tone> tones{Tone::paper};
    for (int index = 1; index < count_of(girths); ++index) {
        const BitmapRegion& region = item(map.regions, index);
        const RegionGirth girth = item(girths, index);
        // A start line or a bridge cuts short pieces off the road.
        const bool is_road =
            road_width && (is_strip(region, girth) || girth.radius < 0.7 * *road_width);
        const bool is_small = 16 * region.extent() < item(map.regions, region.parent).extent();
        tones.push_back(is_road || is_small ? Tone::ink : region.tone);
    }
    for (const Point at : bitmap.area()) {
        bitmap[at] = item(tones, map.index_at[at]);
    }
    return bitmap;
}

BandSearch find_band(const ToneMap& bitmap) {
    const RegionMap map = regions_of(bitmap);
    const std::vector<InkPiece> pieces = ink_pieces_of(map, girths_of(bitmap, map, Tone::ink));
    const int drawing = map.regions.front().extent();
    const int open_line = pieces.front().inner_line;
    std::optional<int> best;
    for (int index = 1; index < count_of(pieces); ++index) {
        const InkPiece& piece = item(pieces, index);
        const Rect bounds = item(map.regions, index).bounds;
        const int extent = item(map.regions, index).extent();
        const bool is_box =
            piece.hole_area + item(map.regions, index).area > 0.7 * bounds.width * bounds.height;
        // A dark margin round a small sheet is a box with more ink in it than paper.
        const bool is_margin =
            is_box && piece.inner_loop > 0 && item(map.regions, index).area > piece.hole_area;
        const bool is_frame =
            is_margin || 4 * piece.inner_loop > extent || (is_box && 2 * piece.inner_mark > extent);
        const bool is_lettering = 6 * extent < drawing || 2 * extent < open_line;
        if (piece.is_loop && !is_frame && !is_lettering &&
            (!best || piece.hole_area > item(pieces, *best).hole_area)) {
            best = index;
        }
    }
    if (!best) {
        return {std::nullopt, 4 * open_line > drawing};
    }
    ToneMap band{bitmap.size()};
    for (const Point at : item(map.regions, *best).bounds) {
        band[at] = map.index_at[at] == *best ? Tone::ink : Tone::paper;
    }
    return {std::move(band)};
}

} // namespace rally86
