#include "race/cell_set.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <stdexcept>

namespace rally86 {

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
                bits &= bits - 1;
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
    CellSet result = *this;
    result.spread_over(anywhere);
    return result;
}

bool CellSet::spread_over(const CellSet& open) {
    std::array<std::uint32_t, column_count> tall; // NOLINT(*-member-init): filled at once.
    std::ranges::transform(columns_, tall.begin(),
                           [](std::uint32_t bits) { return bits | bits << 1U | bits >> 1U; });
    std::uint32_t changes = 0;
    for (std::size_t x = 1; x + 1 < column_count; ++x) {
        const std::uint32_t bits = (tall[x - 1] | tall[x] | tall[x + 1]) & open.columns_[x];
        changes |= bits ^ columns_[x];
        columns_[x] = bits;
    }
    return changes != 0;
}

} // namespace rally86
