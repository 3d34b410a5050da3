#pragma once

#include "ui/canvas.hpp"

namespace rally86 {

/// A shape in one ink that spans several cells, like a set of user-defined characters.
/// Places are in pixels, and whatever is drawn off the picture is left out.
class Picture {
public:
    explicit Picture(Size cells) : patterns_(cells) {}

    /// The pixels of a picture of that many cells for which `inked` is true.
    template <typename Test>
    static Picture where(Size cells, Test inked) {
        Picture picture{cells};
        for (const Point pixel : picture.pixels()) {
            if (inked(pixel)) {
                picture.set(pixel);
            }
        }
        return picture;
    }

    Size size() const { return patterns_.size(); }
    Rect pixels() const {
        return {0, 0, size().width * cell_size.width, size().height * cell_size.height};
    }

    void set(Point pixel);
    void fill(Rect area);

    /// Draws the cells that have ink, or all of them if the style has a paper.
    void stamp(Canvas& canvas, Point corner, Style style) const;

private:
    Grid<Pattern> patterns_;
};

/// Draws text `scale` times its size in the middle of an area.
void draw_large(Canvas& canvas, Rect area, std::string_view text, int scale, Colour ink);

/// Draws a box in the middle of an area, with a large headline and a line under it.
void draw_banner(Canvas& canvas, std::string_view headline, std::string_view detail,
                 Rect area = whole_screen);

} // namespace rally86
