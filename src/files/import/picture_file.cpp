#include "files/formats/picture_header.hpp"
#include "files/import/import.hpp"

namespace rally86 {

namespace {

/// The pixels as a viewer shows them.
Grid<Rgba> oriented(Grid<Rgba> stored, PictureOrientation orientation) {
    const auto [flips_across, flips_down, swaps_axes] = orientation;
    if (!flips_across && !flips_down && !swaps_axes) {
        return stored;
    }
    const auto [width, height] = stored.size();
    Grid<Rgba> seen{swaps_axes ? Size{height, width} : stored.size()};
    for (const Point at : stored.area()) {
        const int x = flips_across ? width - 1 - at.x : at.x;
        const int y = flips_down ? height - 1 - at.y : at.y;
        seen[swaps_axes ? Point{y, x} : Point{x, y}] = stored[at];
    }
    return seen;
}

} // namespace

TrackReading import_picture_file(std::string_view bytes, const PictureDecoder& decode) {
    if (picture_format_of(bytes) == PictureFormat::other) {
        return failed_reading(Message{"problem.not_png"});
    }
    // The size is checked first, since a small file may unpack to gigabytes.
    const std::optional<PictureHeader> header = picture_header_of(bytes);
    if (!header) {
        return failed_reading(Message{"problem.damaged_picture"});
    }
    if (header->width > largest_picture.width || header->height > largest_picture.height) {
        return failed_reading(Message{"problem.picture_too_large", header->width, header->height,
                                      largest_picture.width, largest_picture.height});
    }
    std::optional<Grid<Rgba>> pixels = decode ? decode(bytes) : std::nullopt;
    return pixels ? import_picture(oriented(std::move(*pixels), header->orientation))
                  : failed_reading(Message{"problem.damaged_picture"});
}

} // namespace rally86
