#pragma once

#include "track/cell_set.hpp"

#include <optional>

namespace rally86 {

/// One move of a car, made by one step of its keys.
struct Move {
    Point from;
    Point to;

    friend bool operator==(Move, Move) = default;
};

/// The ground as a car finds it. It holds the one rule for where a step leads, which the race and
/// every search share. `Reach` applies the same rule to whole sets of cells.
struct Terrain {
    /// The cells that are not solid.
    CellSet open;

    /// The move that a step makes, or nullopt if the car would crash. Other cars do not count here.
    std::optional<Move> move(Point from, Point step) const {
        const Point to = from + step;
        return open.contains(to) ? std::optional{Move{from, to}} : std::nullopt;
    }

    /// Visits each move that ends on `to` and begins on one of `origins`, for searching backwards.
    /// `visit` may erase cells from `origins`.
    void for_each_move_onto(Point to, const CellSet& origins, const auto& visit) const {
        origins.for_each_around(to, [&](Point from) {
            if (const auto made = move(from, to - from)) {
                visit(*made);
            }
        });
    }

    /// The same ground with some more cells solid.
    Terrain without(const CellSet& cells) const { return {open - cells}; }

    /// True for a diagonal move between two solid cells.
    bool is_slip(Move made) const {
        return is_diagonal(made.to - made.from) && !open.contains({made.from.x, made.to.y}) &&
               !open.contains({made.to.x, made.from.y});
    }

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

} // namespace rally86
