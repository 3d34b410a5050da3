#pragma once

#include "core/point.hpp"

#include <algorithm>
#include <iterator>

namespace rally86 {

/// The whole numbers from `least` to `most`, both included.
struct Range {
    int least = 0;
    int most = 0;

    constexpr bool contains(int value) const { return value >= least && value <= most; }
    constexpr int clamp(int value) const { return std::clamp(value, least, most); }
    /// `value` moved by `step`, going round at the ends.
    constexpr int cycle(int value, int step) const {
        return least + wrap(value - least + step, most - least + 1);
    }
};

/// The size of a container, in the signed type that places and counts have.
constexpr int count_of(const auto& container) {
    return static_cast<int>(std::size(container));
}

/// The element of a container at a signed index.
constexpr decltype(auto) item(auto&& container, int index) {
    return *(std::begin(container) + index);
}

constexpr bool contains(const auto& container, const auto& value) {
    return std::find(std::begin(container), std::end(container), value) != std::end(container);
}

/// The element of a list of rows at a cell, or `beyond` if the rows do not reach so far.
constexpr auto cell_in(const auto& rows, Point cell, auto beyond) {
    const bool is_there = Range{0, count_of(rows) - 1}.contains(cell.y) &&
                          Range{0, count_of(item(rows, cell.y)) - 1}.contains(cell.x);
    return is_there ? item(item(rows, cell.y), cell.x) : beyond;
}

/// The element `step` places after `value`, going round at the ends.
constexpr auto next_in(const auto& container, const auto& value, int step) {
    const auto place =
        std::find(std::begin(container), std::end(container), value) - std::begin(container);
    return item(container, wrap(static_cast<int>(place) + step, count_of(container)));
}

} // namespace rally86
