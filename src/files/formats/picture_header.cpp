#include "files/formats/picture_header.hpp"

#include "core/names.hpp"
#include "core/range.hpp"
#include "core/text.hpp"
#include "files/json.hpp"

#include <algorithm>
#include <bit>

namespace rally86 {

namespace {

/// The bytes from `offset` on, which are none if that is past the end.
std::string_view bytes_from(std::string_view bytes, std::size_t offset) {
    return bytes.substr(std::min(offset, bytes.size()));
}

/// A field of up to four bytes. One that is cut short is 0.
std::uint32_t field_at(std::string_view bytes, std::size_t offset, std::size_t size,
                       std::endian order = std::endian::big) {
    const std::string_view field = bytes_from(bytes, offset).substr(0, size);
    std::uint32_t number = 0;
    for (std::size_t index = 0; field.size() == size && index < size; ++index) {
        const char byte = field[order == std::endian::big ? index : size - 1 - index];
        number = number * 256 + static_cast<unsigned char>(byte);
    }
    return number;
}

/// True for a GIF, a WebP, a TIFF, a BMP, an AVIF, a HEIC, a PDF or an SVG.
bool is_other_picture(std::string_view bytes) {
    const auto begins = [bytes](std::string_view mark) { return bytes.starts_with(mark); };
    const bool has_signature =
        std::ranges::any_of(names("GIF8", "RIFF", "II*", "MM", "BM"), begins) ||
        bytes_from(bytes, 4).starts_with("ftyp");
    const bool is_svg =
        trim(without_mark(bytes)).starts_with('<') && bytes.find("<svg") != std::string_view::npos;
    // A drawing may begin with the letters of a signature, but it has no zero byte.
    return (has_signature && contains(bytes, '\0')) || begins("%PDF-") || is_svg;
}

std::optional<PictureHeader> png_header_of(std::string_view bytes) {
    const std::string_view chunk = bytes_from(bytes, 12);
    if (!chunk.starts_with("IHDR") || chunk.size() < 12) {
        return std::nullopt;
    }
    return PictureHeader{.width = field_at(chunk, 4, 4), .height = field_at(chunk, 8, 4)};
}

/// A camera or a viewer may leave a JPEG's pixels as they are, and note a turn in its Exif data.
/// That data is laid out as a TIFF file, with a table of tagged entries.
PictureOrientation exif_orientation_of(std::string_view tiff) {
    constexpr std::uint32_t orientation_tag = 0x112;
    constexpr std::size_t entry_size = 12;
    const std::endian order = tiff.starts_with("II") ? std::endian::little : std::endian::big;
    const std::string_view table = bytes_from(tiff, field_at(tiff, 4, 4, order));
    const std::string_view entries =
        bytes_from(table, 2).substr(0, field_at(table, 0, 2, order) * entry_size);
    for (std::size_t entry = 0; entry < entries.size(); entry += entry_size) {
        if (field_at(entries, entry, 2, order) == orientation_tag) {
            const std::uint32_t code = field_at(entries, entry + 8, 2, order);
            return {.flips_across = code == 2 || code == 3 || code == 7 || code == 8,
                    .flips_down = code == 3 || code == 4 || code == 6 || code == 7,
                    .swaps_axes = code >= 5 && code <= 8};
        }
    }
    return {};
}

/// A JPEG is a row of segments. Each has the byte FF, a marker, its length and its data.
std::optional<PictureHeader> jpeg_header_of(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr Range frame_markers{0xC0, 0xC2};
    constexpr std::string_view exif_mark = "Exif\0\0"sv;
    constexpr std::string_view end_of_image = "\xFF\xD9";
    PictureOrientation orientation;
    for (std::string_view rest = bytes_from(bytes, 2); !rest.empty();) {
        rest = bytes_from(rest, rest.find_first_not_of('\xFF', rest.find('\xFF')));
        const auto marker = static_cast<int>(field_at(rest, 0, 1));
        const std::size_t length = field_at(rest, 1, 2);
        const std::string_view data = bytes_from(rest.substr(0, 1 + length), 3);
        rest = bytes_from(rest, 1 + length);
        if (data.starts_with(exif_mark)) {
            orientation = exif_orientation_of(data.substr(exif_mark.size()));
        }
        if (frame_markers.contains(marker)) {
            // Some decoders would make up the rest of a file that is cut short.
            if (rest.find(end_of_image) == std::string_view::npos) {
                break;
            }
            return PictureHeader{.width = field_at(data, 3, 2),
                                 .height = field_at(data, 1, 2),
                                 .orientation = orientation};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<PictureFormat> picture_format_of(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return PictureFormat::png;
    }
    if (bytes.starts_with("\xFF\xD8\xFF")) {
        return PictureFormat::jpeg;
    }
    return is_other_picture(bytes) ? std::optional{PictureFormat::other} : std::nullopt;
}

std::optional<PictureHeader> picture_header_of(std::string_view bytes) {
    switch (picture_format_of(bytes).value_or(PictureFormat::other)) {
    case PictureFormat::png: return png_header_of(bytes);
    case PictureFormat::jpeg: return jpeg_header_of(bytes);
    case PictureFormat::other: break;
    }
    return std::nullopt;
}

} // namespace rally86
