#pragma once

#include "core/grid.hpp"
#include "track/looks.hpp"
#include "ui/glyph.hpp"

namespace rally86 {

/// One pixel of tile art.
struct Dot {
    enum class Kind : std::uint8_t {
        clear,
        /// It darkens whatever lies under it.
        shadow,
        tinted,
        /// It has one of `varied_tints`, picked for each copy of the picture.
        varied
    };

    Kind kind = Kind::clear;
    Tint tint = Tint::shadow;
    bool shaded = false;
};

inline constexpr std::array varied_tints{Tint::roof, Tint::paint, Tint::trim};

/// A small picture that is a whole number of cells wide and high.
struct TileArt {
    Grid<Dot> dots;

    Size cells() const {
        return {dots.size().width / cell_size.width, dots.size().height / cell_size.height};
    }
    /// The pixels of one of its cells that are not clear.
    Pattern pattern(Point cell = {}) const;
};

/// A picture of assets/tile_art.txt. Throws if there is none of that name.
const TileArt& tile_art_named(std::string_view name);

} // namespace rally86
