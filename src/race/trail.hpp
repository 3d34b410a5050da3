#pragma once

#include "core/checksum.hpp"
#include "core/point.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace rally86 {

/// The cells that a car has just left. They make its slipstream.
class Trail {
public:
    /// The turns for which a cell stays fresh.
    static constexpr int turns = 8;

    /// Ends one of the car's half-turns, with the cell that it has left, if it has moved.
    void add(std::optional<Point> cell) {
        std::shift_right(cells_.begin(), cells_.end(), 1);
        cells_.front() = cell;
    }

    /// True for a cell of the trail, or one next to it.
    bool shelters(Point cell) const {
        return std::ranges::any_of(cells_, [cell](const std::optional<Point>& fresh) {
            return fresh && distance(*fresh, cell) <= 1;
        });
    }

    void add_to(Checksum& sum) const {
        for (const std::optional<Point>& cell : cells_) {
            sum.add(cell);
        }
    }

    friend bool operator==(const Trail&, const Trail&) = default;

private:
    /// The newest first.
    std::array<std::optional<Point>, turns> cells_;
};

} // namespace rally86
