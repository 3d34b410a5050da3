#pragma once

#include "core/point.hpp"

#include <cassert>
#include <cstddef>
#include <vector>

namespace rally86 {

/// A value for each cell of a rectangle.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = T{})
        : size_(size), cells_(static_cast<std::size_t>(size.width * size.height), value) {}

    Size size() const { return size_; }
    Rect area() const { return Rect::of(size_); }
    bool contains(Point p) const { return area().contains(p); }

    T& operator[](Point p) { return cells_[index(p)]; }
    const T& operator[](Point p) const { return cells_[index(p)]; }

    /// The cell's value, or `outside` for a place off the grid.
    T value_or(Point p, const T& outside) const { return contains(p) ? (*this)[p] : outside; }

    /// Every value, in reading order.
    const std::vector<T>& values() const { return cells_; }
    void fill(const T& value) { std::fill(cells_.begin(), cells_.end(), value); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::size_t index(Point p) const {
        assert(contains(p));
        const int offset = p.y * size_.width + p.x;
        return static_cast<std::size_t>(offset);
    }

    Size size_;
    std::vector<T> cells_;
};

/// A flood fill: the cells that hold the same value as `start` and are joined to it by their sides.
template <typename T>
std::vector<Point> joined_cells(const Grid<T>& grid, Point start) {
    Grid<char> seen{grid.size()};
    seen[start] = 1;
    std::vector<Point> cells{start};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        for (const Point step : straight_steps) {
            if (const Point next = cells[index] + step;
                grid.contains(next) && seen[next] == 0 && grid[next] == grid[start]) {
                seen[next] = 1;
                cells.push_back(next);
            }
        }
    }
    return cells;
}

} // namespace rally86
