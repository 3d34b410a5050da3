#pragma once

#include "ui/canvas.hpp"
#include "ui/theme.hpp"

#include <optional>
#include <vector>

namespace rally86 {

inline constexpr Size picture_size{screen_size.width * cell_size.width,
                                   screen_size.height* cell_size.height};

/// Cells side by side: all blank and of one colour, or else all with ink or a sprite in them.
struct Strip {
    Rect cells;
    std::optional<Paint> plain;

    bool operator==(const Strip&) const = default;
};

/// The canvas as strips, in reading order.
std::vector<Strip> strips_of(const Canvas& canvas);

/// The pixels of the last canvas that was painted.
class Raster {
public:
    /// Paints what differs from last time, and says whether anything did.
    bool paint(const Canvas& canvas, const Palette& palette);

    const Grid<Rgba>& pixels() const { return pixels_; }

private:
    void paint_cell(Point at, const Cell& cell, const Palette& palette);
    /// Blends in the part of a sprite that lies within some pixels.
    void paint_sprite(const Sprite& sprite, Rect within, const Palette& palette);

    Grid<Rgba> pixels_{picture_size};
    Canvas painted_;
    std::optional<Palette> palette_;
};

/// A picture with each pixel made `scale` pixels wide and high.
Grid<Rgba> enlarged(const Grid<Rgba>& pixels, int scale);

} // namespace rally86
