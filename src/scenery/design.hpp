#pragma once

#include "core/rgba.hpp"
#include "scenery/tile_art.hpp"

namespace rally86 {

using Tints = EnumMap<Tint, Rgba>;

/// Something that stands on a cover, such as a tree or a ripple.
struct Prop {
    const TileArt* art = nullptr;
    /// How many times in a thousand it takes a place where it fits.
    int per_mille = 0;
};

struct CoverDesign {
    Tint tint = Tint::ground;
    /// It is man-made, so it has corners and its props stand in rows.
    bool square = false;
    /// In the order in which they choose their places.
    std::vector<Prop> props;
};

/// Blotches of one cover that a scenery scatters by itself.
struct Patch {
    Cover cover = Cover::trees;
    /// Their share of the room that is left, in hundredths.
    int percent = 0;
    /// About how many columns one is wide.
    int columns = 1;
};

/// What a scenery is made of.
struct Design {
    Tints tints;
    EnumMap<Cover, CoverDesign> covers;
    /// The earlier ones have the first choice. What they leave is ground.
    std::vector<Patch> patches;
    Pattern obstacle;
    /// An arena's floor is chequered, faintly, in blocks of this many cells.
    Size floor_block;
};

/// The design of a scenery other than `plain`, from assets/sceneries.json.
const Design& design_of(Scenery scenery);

/// The same with a map's own colours in it.
Design design_of(Scenery scenery, const Looks& looks);

} // namespace rally86
