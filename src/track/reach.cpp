#include "track/reach.hpp"

#include "core/range.hpp"

#include <algorithm>

namespace rally86 {

Reach::Reach(const CellSet& open, const CellSet& from) {
    waves_.reserve(screen_size.width + 2);
    waves_.push_back(from & open);
    do {
        waves_.emplace_back(waves_.back(), open);
    } while (all() != within(farthest() - 1));
    waves_.pop_back();
}

template <typename Test>
int Reach::first_wave(Test reached) const {
    const auto found =
        std::ranges::partition_point(waves_, [&](const CellSet& wave) { return !reached(wave); });
    return found == waves_.end() ? no_way : static_cast<int>(found - waves_.begin());
}

int Reach::moves_to(Point cell) const {
    return first_wave([cell](const CellSet& wave) { return wave.contains(cell); });
}

int Reach::moves_to(const CellSet& cells) const {
    return first_wave([&](const CellSet& wave) { return !(wave & cells).empty(); });
}

int Reach::moves_beside(Point cell, int moves) const {
    if (moves == no_way) {
        return no_way;
    }
    return moves + 1 - static_cast<int>(within(moves).contains(cell)) -
           static_cast<int>(within(moves - 1).contains(cell));
}

const CellSet& Reach::within(int moves) const {
    static constexpr CellSet nothing;
    return moves < 0 ? nothing : item(waves_, std::min(moves, farthest()));
}

CellSet flood(const CellSet& open, Point from) {
    CellSet reached{from};
    reached.spread_over(open);
    return reached;
}

} // namespace rally86
