#include "track/cells/cell_set.hpp"

#include <bit>
#include <functional>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace rally86 {

namespace {

/// The cells of a column that are in a set or one move from it.
std::uint32_t beside(const auto& columns, std::size_t x) {
    const std::uint32_t level = columns[x - 1] | columns[x] | columns[x + 1];
    const std::uint32_t below = level << 1U;
    const std::uint32_t above = level >> 1U;
    return above | level | below;
}

} // namespace

CellSet::CellSet(const CellSet& wave, const CellSet& open) {
    columns_.front() = columns_.back() = 0;
    for (std::size_t x = 1; x + 1 < column_count; ++x) {
        columns_[x] = beside(wave.columns_, x) & open.columns_[x];
    }
}

int CellSet::size() const {
    int total = 0;
    for (const std::uint32_t bits : columns_) {
        total += std::popcount(bits);
    }
    return total;
}

Point CellSet::nth(int index) const {
    for (int x = 0; x < screen_size.width; ++x) {
        std::uint32_t bits = columns_[column({x, 0})];
        const int here = std::popcount(bits);
        if (index < here) {
            for (; index > 0; --index) {
                bits = without_lowest(bits);
            }
            return {x, std::countr_zero(bits)};
        }
        index -= here;
    }
    throw std::out_of_range("CellSet::nth");
}

std::vector<Point> CellSet::cells() const {
    std::vector<Point> found;
    found.reserve(static_cast<std::size_t>(size()));
    const std::uint32_t rows = std::reduce(columns_.begin(), columns_.end(), 0U, std::bit_or{});
    for (int y = 0; y < screen_size.height; ++y) {
        for (int x = 0; x < screen_size.width && (rows & bit({0, y})) != 0; ++x) {
            if ((columns_[column({x, y})] & bit({x, y})) != 0) {
                found.push_back({x, y});
            }
        }
    }
    return found;
}

CellSet CellSet::grown() const {
    CellSet anywhere;
    anywhere.columns_.fill(bit({0, screen_size.height}) - 1);
    return {*this, anywhere};
}

// Sweeping right and left carries the cells a whole screen at a time, where a wave goes one move.
void CellSet::spread_over(const CellSet& open) {
    for (bool changed = true; changed;) {
        changed = false;
        const auto spread_to = [&](std::size_t x) {
            const std::uint32_t bits = beside(columns_, x) & open.columns_[x];
            changed |= std::exchange(columns_[x], bits) != bits;
        };
        for (std::size_t x = 1; x + 1 < column_count; ++x) {
            spread_to(x);
        }
        for (std::size_t x = column_count - 2; x > 0; --x) {
            spread_to(x);
        }
    }
}

void CellSet::insert_except(const CellSet& cells, const CellSet& left_out) {
    for (std::size_t x = 0; x < column_count; ++x) {
        columns_[x] |= cells.columns_[x] & ~left_out.columns_[x];
    }
}

} // namespace rally86
