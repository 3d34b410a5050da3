#include "track/reach.hpp"

#include <algorithm>

namespace rally86 {

Reach::Reach(const Terrain& terrain, const CellSet& cells, std::optional<Point> far_enough) {
    waves_.reserve(screen_size.width + 2);
    waves_.push_back(cells & terrain.open);
    do {
        if (far_enough && all().contains(*far_enough)) {
            return;
        }
        waves_.emplace_back(waves_.back(), terrain.open);
    } while (all() != within(farthest() - 1));
    waves_.pop_back();
}

int Reach::moves_at(Point cell) const {
    const auto first = std::ranges::partition_point(
        waves_, [cell](const CellSet& wave) { return !wave.contains(cell); });
    return first == waves_.end() ? no_way : static_cast<int>(first - waves_.begin());
}

int Reach::moves_after(Move move, int before) const {
    if (before == no_way) {
        return no_way;
    }
    // The count changes by one at most. Adding up the waves spares a branch that is hard to
    // predict.
    const int no_farther = static_cast<int>(within(before).contains(move.to));
    const int nearer = static_cast<int>(within(before - 1).contains(move.to));
    return before + 1 - no_farther - nearer;
}

std::optional<Move> Reach::move_nearer(const Terrain& terrain, Point from, Point aim) const {
    const CellSet& nearer = within(moves_at(from) - 1);
    const auto miss = [aim](Move move) { return dot(aim - move.to, aim - move.to); };
    std::optional<Move> best;
    for (const Point step : all_steps) {
        const auto move = terrain.move(from, step);
        if (move && nearer.contains(move->to) && (!best || miss(*move) < miss(*best))) {
            best = move;
        }
    }
    return best;
}

CellSet flood(const Terrain& terrain, Point start) {
    CellSet reached{start};
    reached.spread_over(terrain.open);
    return reached;
}

} // namespace rally86
