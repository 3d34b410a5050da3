#pragma once

#include "track/cells/cell_set.hpp"
#include "ui/canvas.hpp"

#include <string>
#include <vector>

namespace rally86 {

/// Words about a car that stands on a cell of the screen.
struct Callout {
    Point car;
    /// One line or two. Where there is little room, two are joined into one.
    std::vector<std::string> lines;
    Colour colour = Colour::text;

    bool operator==(const Callout&) const = default;
};

/// A callout in its place: a box, and a straight pointer from that to its car.
struct PlacedCallout {
    Callout callout;
    Rect box;
    Rect pointer;
    /// The step from the car towards the box.
    Point outwards;

    void draw(Canvas& canvas) const;
};

/// Places callouts so that no box or pointer touches another's car, box or pointer. If they can,
/// the boxes also leave the cells of `keep_clear` in sight.
std::vector<PlacedCallout> place_callouts(const std::vector<Callout>& callouts,
                                          const CellSet& keep_clear);

/// The place nearest to the middle of the screen where a box hides the least of some cells.
Rect clearest_place(Size size, const CellSet& keep_clear);

} // namespace rally86
