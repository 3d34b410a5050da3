#include "ui/sprite.hpp"

#include "core/assets.hpp"
#include "ui/art_sheet.hpp"

#include <cmath>
#include <numbers>
#include <sstream>

namespace rally86 {

namespace {

/// Reads a meaning of the legend, such as "FFFFFF 55 100".
Texel read_texel(std::string_view meaning) {
    std::istringstream words{std::string{meaning}};
    std::string hex;
    int tint = 0;
    int opacity = 0;
    words >> hex >> tint >> opacity;
    return {rgba_from_hex(hex).value(), static_cast<std::uint8_t>(tint),
            static_cast<std::uint8_t>(opacity)};
}

std::map<std::string_view, Bitmap> read_bitmaps() {
    const ArtSheet sheet = read_art_sheet(asset("sprites.txt"));
    std::map<char, Texel> legend{{'.', {}}};
    for (const auto& [letter, meaning] : sheet.legend) {
        legend[letter.front()] = read_texel(meaning);
    }
    std::map<std::string_view, Bitmap> bitmaps;
    for (const auto& [name, letters] : sheet.pictures) {
        Bitmap bitmap{letters.size()};
        for (const Point pixel : bitmap.area()) {
            bitmap[pixel] = legend.at(letters[pixel]);
        }
        bitmaps[name] = std::move(bitmap);
    }
    return bitmaps;
}

Point nearest_pixel(double x, double y) {
    return {static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))};
}

} // namespace

const Bitmap& bitmap_named(std::string_view name) {
    static const auto bitmaps = read_bitmaps();
    return bitmaps.at(name);
}

const Bitmap& bitmap_named(std::string_view name, Point heading) {
    constexpr std::array endings{"_nw", "_n", "_ne", "_w", "_e", "_e", "_sw", "_s", "_se"};
    return bitmap_named(std::string{name} + item(endings, (heading.y + 1) * 3 + heading.x + 1));
}

Point pixels_along(Point step, double length) {
    const Point pixels = corner_of_cell(step);
    const double scale = length / std::max(std::hypot(pixels.x, pixels.y), 1.0);
    return nearest_pixel(pixels.x * scale, pixels.y * scale);
}

Point pixels_at_angle(double turns, double length) {
    const double angle = 2 * std::numbers::pi * turns;
    return nearest_pixel(std::cos(angle) * length, std::sin(angle) * length);
}

} // namespace rally86
