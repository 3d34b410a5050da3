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

    /// Ends one of the car's turns, with the cell that it has left, if it has moved.
    void add(std::optional<Point> cell) {
        cells_.at(oldest_) = cell;
        oldest_ = (oldest_ + 1) % cells_.size();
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
        sum.add(static_cast<int>(oldest_));
    }

    bool operator==(const Trail&) const = default;

private:
    /// A ring, in which the newest cell replaces the oldest.
    std::array<std::optional<Point>, turns> cells_;
    std::size_t oldest_ = 0;
};

} // namespace rally86
