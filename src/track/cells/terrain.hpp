#pragma once

#include "track/cells/cell_set.hpp"
#include "track/cells/features.hpp"
#include "track/cells/move.hpp"

#include <algorithm>
#include <memory>
#include <optional>

namespace rally86 {

/// The ground as the searches see it: moves from cell to cell, each of so many turns.
struct Terrain {
    /// The cells that are not solid.
    CellSet open;
    /// Null if the map has no features.
    std::shared_ptr<const Features> features = {};

    /// The open cells that do nothing to a car.
    CellSet plain() const { return features ? open - features->cells() : open; }
    bool is_feature(Point cell) const { return features && features->cells().contains(cell); }

    /// The move that a step makes, or nullopt if it is blocked. Other cars are ignored.
    std::optional<Move> move(Point from, Point step) const {
        const Point to = from + step;
        if (!open.contains(to)) {
            return std::nullopt;
        }
        if (!is_feature(to)) {
            return Move{from, to};
        }
        const Passage* passage = features->passage(from, step);
        return passage != nullptr && allows(*passage) ? std::optional{Move::through(*passage)}
                                                      : std::nullopt;
    }

    /// Visits each step onto the plain cell `to` from one of `origins`, for searching backwards.
    /// `visit` may erase cells from `origins`.
    void for_each_step_onto(Point to, const CellSet& origins, const auto& visit) const {
        if (open.contains(to) && !is_feature(to)) {
            origins.for_each_around(to, [&](Point from) { visit(Move{from, to}); });
        }
    }

    /// Visits all the other moves that end on `to`.
    void for_each_passage_onto(Point to, const auto& visit) const {
        if (!features || !features->destinations().contains(to)) {
            return;
        }
        for (const Passage* passage : features->passages_onto(to)) {
            if (allows(*passage)) {
                visit(Move::through(*passage));
            }
        }
    }

    /// Every passage of the map.
    std::span<const Passage> passages() const {
        return features ? features->passages() : std::span<const Passage>{};
    }

    /// The same ground with some more cells solid. Nothing flies over those either.
    Terrain without(const CellSet& cells) const { return {open - cells, features}; }

    /// False if a cell of the passage has been made solid since the map was read.
    bool allows(const Passage& passage) const {
        return open.contains(passage.from) && std::ranges::all_of(passage.hops, [this](Hop hop) {
                   return open.contains(hop.to) || !features->open().contains(hop.to);
               });
    }

    /// True for a diagonal step between two solid cells.
    bool is_slip(Point from, Point to) const {
        const bool is_step = distance(from, to) == 1 && open.contains(from) && open.contains(to);
        return is_step && is_diagonal(to - from) && !open.contains({from.x, to.y}) &&
               !open.contains({to.x, from.y});
    }

    /// The features never change in a race.
    friend bool operator==(const Terrain& a, const Terrain& b) { return a.open == b.open; }
};

} // namespace rally86
