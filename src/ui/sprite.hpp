#pragma once

#include "core/grid.hpp"
#include "ui/glyph.hpp"
#include "ui/paint.hpp"

#include <string_view>
#include <variant>

namespace rally86 {

/// Opacities are in hundredths.
inline constexpr int opaque = 100;

/// One pixel of a bitmap.
struct Texel {
    Rgba colour = {};
    /// The hundredths of that colour that the sprite's own colour replaces.
    std::uint8_t tint = 0;
    std::uint8_t opacity = 0;
};

using Bitmap = Grid<Texel>;

/// A bitmap of assets/sprites.txt. Throws if there is none of that name.
const Bitmap& bitmap_named(std::string_view name);
/// One of the eight bitmaps of a thing that turns, such as "car_ne". No heading counts as east.
const Bitmap& bitmap_named(std::string_view name, Point heading);

/// The shape of a sprite that fills its whole area.
struct Filled {
    bool operator==(const Filled&) const = default;
};

/// Something that is drawn over the cells, at any pixel of the picture.
struct Sprite {
    /// In pixels.
    Rect area;
    /// A bitmap must outlive every canvas that it is drawn on.
    std::variant<Filled, Glyph, const Bitmap*> shape = Filled{};
    Paint colour = Colour::text;
    int opacity = opaque;

    /// A bitmap with its middle on a pixel.
    static Sprite of(const Bitmap& bitmap, Point middle, Paint colour = Colour::text,
                     int opacity = opaque) {
        return {around(middle, bitmap.size()), &bitmap, colour, opacity};
    }
    /// A filled square with its middle on a pixel.
    static Sprite dot(Point middle, int width, Paint colour, int opacity = opaque) {
        return {around(middle, {width, width}), Filled{}, colour, opacity};
    }
    static constexpr Rect around(Point middle, Size size) {
        return Rect::of(size, middle - Point{(size.width - 1) / 2, (size.height - 1) / 2});
    }

    Point middle() const {
        return area.corner() + Point{(area.width - 1) / 2, (area.height - 1) / 2};
    }

    bool operator==(const Sprite&) const = default;
};

/// The top left pixel of a cell.
constexpr Point corner_of_cell(Point cell) {
    return {cell.x * cell_size.width, cell.y * cell_size.height};
}

/// The pixel in the middle of a cell's letter.
constexpr Point middle_of_cell(Point cell) {
    return corner_of_cell(cell) + Point{(cell_size.width - 1) / 2, (cell_size.height - 1) / 2};
}

/// The cell that has a pixel of the picture.
constexpr Point cell_of_pixel(Point pixel) {
    return {pixel.x / cell_size.width, pixel.y / cell_size.height};
}

/// The offset that leads so many pixels in the direction of a step between cells.
Point pixels_along(Point step, double length);
/// The offset that leads so many pixels at an angle, which is given in whole turns.
Point pixels_at_angle(double turns, double length);

} // namespace rally86
