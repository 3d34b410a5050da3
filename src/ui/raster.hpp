#pragma once

#include "ui/canvas.hpp"
#include "ui/theme.hpp"

#include <optional>
#include <vector>

namespace rally86 {

inline constexpr Size picture_size{screen_size.width * cell_size.width,
                                   screen_size.height* cell_size.height};

/// Cells side by side: all blank and of one colour, or else all with ink in them.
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
    /// Paints the cells that differ from last time, and says whether there were any.
    bool paint(const Canvas& canvas, const Palette& palette);

    const Grid<Rgba>& pixels() const { return pixels_; }

private:
    Grid<Rgba> pixels_{picture_size};
    Grid<Cell> painted_{screen_size};
    std::optional<Palette> palette_;
};

/// A picture with each pixel made `scale` pixels wide and high.
Grid<Rgba> enlarged(const Grid<Rgba>& pixels, int scale);

} // namespace rally86
