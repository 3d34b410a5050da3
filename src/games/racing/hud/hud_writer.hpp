#pragma once

#include "games/racing/view/race_view.hpp"

namespace rally86 {

/// Writes on the top and bottom rows of a race. A map may have road there, which must stay in
/// sight.
class HudWriter {
public:
    HudWriter(Canvas& canvas, const Race& race, const Context& context)
        : canvas_(canvas), layout_(race.track().layout), origin_(origin_of(race, context)) {}

    Canvas& canvas() const { return canvas_; }

    bool is_road(Point at) const { return layout_.terrain.open.contains(at - origin_); }
    bool has_road(Rect area) const;

    /// Blanks the cells of an area that are not road.
    void clear(Rect area) const;
    /// Blanks the cells of a row that the map does not reach.
    void clear_margins(int row) const;
    /// Writes text unless it would hide road.
    void write(Point at, std::string_view text, Colour ink) const;

private:
    Canvas& canvas_;
    const Layout& layout_;
    Point origin_;
};

} // namespace rally86
