#include "track/cells/reach.hpp"

#include <algorithm>
#include <deque>

namespace rally86 {

Reach::Reach(const Terrain& terrain, const CellSet& cells, Way way, std::optional<Point> far_enough)
    : has_passages_(terrain.features != nullptr) {
    waves_.reserve(screen_size.width + 2);
    waves_.push_back(cells & terrain.open);
    if (has_passages_) {
        search_with_passages(terrain, way, far_enough);
    } else {
        search_plain_road(terrain.open, far_enough);
    }
}

// Every step can be driven both ways, so the direction of the search does not matter.
void Reach::search_plain_road(const CellSet& open, std::optional<Point> far_enough) {
    do {
        if (far_enough && all().contains(*far_enough)) {
            return;
        }
        waves_.emplace_back(waves_.back(), open);
    } while (all() != within(farthest() - 1));
    waves_.pop_back();
}

void Reach::search_with_passages(const Terrain& terrain, Way way, std::optional<Point> far_enough) {
    const CellSet plain = terrain.plain();
    // The far ends of the passages that have been begun, by the turns that they have yet to take.
    std::deque<std::vector<Point>> under_way;
    const auto begin_passage = [&](Move move) {
        under_way.resize(std::max(under_way.size(), static_cast<std::size_t>(move.turns())));
        item(under_way, move.turns() - 1).push_back(way == Way::outwards ? move.to : move.from);
    };
    const auto begin_passages_at = [&](Point cell) {
        if (way == Way::inwards) {
            terrain.for_each_passage_onto(cell, begin_passage);
            return;
        }
        terrain.features->cells().for_each_around(cell, [&](Point feature) {
            if (const auto move = terrain.move(cell, feature - cell)) {
                begin_passage(*move);
            }
        });
    };
    const CellSet& near_ends =
        way == Way::outwards ? terrain.features->origins() : terrain.features->destinations();

    for (CellSet fresh = all(); !(fresh.empty() && under_way.empty());
         fresh = all() - within(farthest() - 1)) {
        if (far_enough && all().contains(*far_enough)) {
            return;
        }
        (fresh & near_ends).for_each(begin_passages_at);
        CellSet next = all() | (way == Way::outwards ? CellSet{fresh, plain}
                                                     : CellSet{fresh & plain, terrain.open});
        if (!under_way.empty()) {
            next.insert_all(under_way.front());
            under_way.pop_front();
        }
        waves_.push_back(next);
    }
    while (farthest() > 0 && all() == within(farthest() - 1)) {
        waves_.pop_back();
    }
}

int Reach::moves_at(Point cell) const {
    const auto first = std::ranges::partition_point(
        waves_, [cell](const CellSet& wave) { return !wave.contains(cell); });
    return first == waves_.end() ? no_way : static_cast<int>(first - waves_.begin());
}

int Reach::moves_after(Move move, int before) const {
    if (has_passages_) {
        return moves_at(move.to);
    }
    if (before == no_way) {
        return no_way;
    }
    // The count changes by one at most. Adding the two tests avoids an unpredictable branch.
    const int no_farther = static_cast<int>(within(before).contains(move.to));
    const int nearer = static_cast<int>(within(before - 1).contains(move.to));
    return before + 1 - no_farther - nearer;
}

std::optional<Move> Reach::move_nearer(const Terrain& terrain, Point from, Point aim) const {
    const int moves_left = moves_at(from);
    const auto miss = [aim](Move move) { return dot(aim - move.to, aim - move.to); };
    std::optional<Move> best;
    for (const Point step : all_steps) {
        const auto move = terrain.move(from, step);
        if (move && within(moves_left - move->turns()).contains(move->to) &&
            (!best || miss(*move) < miss(*best))) {
            best = move;
        }
    }
    return best;
}

CellSet flood(const Terrain& terrain, Point start) {
    if (terrain.features) {
        return Reach::from(terrain, CellSet{start}).all();
    }
    CellSet reached{start};
    reached.spread_over(terrain.open);
    return reached;
}

CellSet flood_in_passing(const Terrain& terrain, Point start) {
    const CellSet stops = flood(terrain, start);
    CellSet cells = stops;
    for (const Passage& passage : terrain.passages()) {
        for (const Hop hop : passage.hops) {
            if (stops.contains(passage.from) && hop.touches_ground()) {
                cells.insert(hop.to);
            }
        }
    }
    return cells;
}

} // namespace rally86
