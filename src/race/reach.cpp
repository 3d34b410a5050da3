#include "race/reach.hpp"

#include "core/range.hpp"

#include <algorithm>

namespace rally86 {

Reach::Reach(const CellSet& open, const CellSet& from) {
    waves_.reserve(screen_size.width + 2);
    CellSet wave = from & open;
    do {
        waves_.push_back(wave);
    } while (wave.spread_over(open));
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

const CellSet& Reach::within(int moves) const {
    static constexpr CellSet nothing;
    return moves < 0 ? nothing : item(waves_, std::min(moves, farthest()));
}

CellSet flood(const CellSet& open, Point from) {
    CellSet reached{from};
    while (reached.spread_over(open)) {
    }
    return reached;
}

} // namespace rally86
