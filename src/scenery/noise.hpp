#pragma once

#include "core/checksum.hpp"
#include "core/random.hpp"

namespace rally86 {

/// Random numbers that depend only on a place, so that changing one corner of a map leaves the rest
/// of its scenery as it was.
class Noise {
public:
    explicit constexpr Noise(Seed seed) : seed_(seed) {}

    /// An independent noise for each number.
    constexpr Noise layer(int number) const { return Noise{random_at({number, -1}).next()}; }

    constexpr Random random_at(Point cell) const {
        Checksum sum;
        sum.add_wide(seed_);
        sum.add(cell);
        return Random{sum.value()};
    }

    /// From 0 to 999, in hills that are about `columns` wide and look round.
    constexpr int height(Point cell, int columns) const {
        const int rows = std::max(columns / 2, 1);
        const Point corner{cell.x / columns, cell.y / rows};
        const auto along_row = [&](Point left) {
            return between(random_at(left).below(1000), random_at(left + Point{1, 0}).below(1000),
                           cell.x % columns, columns);
        };
        return between(along_row(corner), along_row(corner + Point{0, 1}), cell.y % rows, rows);
    }

private:
    static constexpr int between(int from, int to, int step, int steps) {
        return from + (to - from) * step / steps;
    }

    Seed seed_;
};

} // namespace rally86
