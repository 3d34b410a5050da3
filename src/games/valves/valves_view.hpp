#pragma once

#include "games/valves/valves_rules.hpp"
#include "ui/picture.hpp"

#include <optional>

namespace rally86 {

/// Draws the valves as large as they fit, and turns them.
class ValvesView {
public:
    static constexpr Rect area{3, 3, 48, 24};

    /// Shows a board. The row and column of `turned`, if there is one, turn into place.
    void show(const ValveBoard& board, std::optional<Point> turned = {});
    void tick();
    bool turning() const { return turned_.has_value(); }

    void draw(Canvas& canvas, Point cursor, std::optional<Point> hint) const;
    /// The valve under a cell of `area`.
    Point valve_at(Point cell) const;

private:
    void paint();
    /// The cells that a valve lies in. On the largest board, neighbours share a row of them.
    Rect cells_of(Point valve) const;

    ValveBoard board_;
    std::optional<Point> turned_;
    int ticks_ = 0;
    Picture level_{area.size()};
    Picture upright_{area.size()};
};

} // namespace rally86
