#pragma once

#include "core/grid.hpp"
#include "ui/glyph.hpp"
#include "ui/paint.hpp"
#include "ui/sprite.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace rally86 {

struct Cell {
    Glyph glyph = U' ';
    Paint ink = Colour::text;
    Paint paper = Colour::background;

    bool operator==(const Cell&) const = default;
};

/// How to draw a glyph. Without a paper of its own, it keeps the one that is there.
struct Style {
    Paint ink = Colour::text;
    std::optional<Paint> paper = {};
};

/// Inverse video: a dark glyph on a coloured cell.
constexpr Style lit(Colour paper) {
    return {Colour::background, paper};
}

enum class Align : std::uint8_t { left, centre, right };

/// The screen's 78×30 cells, and the sprites over them. Whatever is drawn off it is left out.
///
/// A cell that is drawn with a paper covers the sprites that were added before it. So a menu hides
/// the cars of the race behind it.
class Canvas {
public:
    const Cell& operator[](Point at) const { return cells_[at]; }

    void clear();
    void set(Point at, const Cell& cell) { put(at, cell.glyph, {cell.ink, cell.paper}); }
    void put(Point at, Glyph glyph, Style style = {});
    /// Blanks an area to a paper.
    void fill(Rect area, Colour paper);
    /// Changes the ink of a cell, and its paper if the style has one.
    /// It covers no sprite.
    void restyle(Point at, Style style);

    void add(const Sprite& sprite) { sprites_.push_back(sprite); }
    /// From the lowest to the highest.
    const std::vector<Sprite>& sprites() const { return sprites_; }
    bool covers_sprite(Point at, int index) const { return index < covered_sprites_[at]; }

    /// Writes from a place to the right, and gives the place after the text.
    Point write(Point at, std::string_view text, Style style = {});
    /// Writes on the first row of an area, cutting off what does not fit.
    Point write(Rect area, std::string_view text, Style style = {}, Align align = Align::left);
    /// Writes text that wraps within an area, and gives the rows that it took.
    int write_lines(Rect area, std::string_view text, Style style = {}, Align align = Align::left);
    /// A filled box with a border, and a title in its top edge.
    void panel(Rect area, std::string_view title = {}, Colour border = Colour::frame);

    /// The characters, a line for each row. A sprite that is a letter counts for its nearest cell.
    std::string text() const;
    /// The first text that had to be cut off, if any was. That shows a fault in the layout.
    const std::string& cut_off() const { return cut_off_; }

    friend bool operator==(const Canvas& a, const Canvas& b) {
        return a.sprites_ == b.sprites_ && a.covered_sprites_ == b.covered_sprites_ &&
               a.cells_ == b.cells_;
    }

private:
    void remember_cut(std::string_view text);

    Grid<Cell> cells_{screen_size};
    std::vector<Sprite> sprites_;
    /// For each cell, how many of the first sprites it covers.
    Grid<int> covered_sprites_{screen_size};
    std::string cut_off_;
};

} // namespace rally86
