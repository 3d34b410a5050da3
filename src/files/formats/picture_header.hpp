#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace rally86 {

/// `other` is a format that the game cannot read, and recognises only to give a clear error.
enum class PictureFormat : std::uint8_t { png, jpeg, other };

/// Goes by a file's first bytes, and gives nothing for a file that is no picture.
std::optional<PictureFormat> picture_format_of(std::string_view bytes);

/// How a viewer turns the stored pixels. The steps are taken in this order.
struct PictureOrientation {
    bool flips_across = false;
    bool flips_down = false;
    bool swaps_axes = false;
};

/// What can be known of a picture before it is decoded.
struct PictureHeader {
    std::int64_t width = 0;
    std::int64_t height = 0;
    PictureOrientation orientation = {};
};

/// Gives nothing unless the file is a PNG or a JPEG with a whole header.
std::optional<PictureHeader> picture_header_of(std::string_view bytes);

} // namespace rally86
