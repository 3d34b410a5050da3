#include "race/reach.hpp"

#include "core/range.hpp"

#include <algorithm>

namespace rally86 {

Reach::Reach(const CellSet& open, const CellSet& from) {
    waves_.reserve(screen_size.width + 2);
    for (CellSet wave = from & open; waves_.empty() || wave != waves_.back();
         wave = wave.grown() & open) {
        waves_.push_back(wave);
    }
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
    CellSet reached;
    for (CellSet wave{from}; wave != reached; wave = wave.grown() & open) {
        reached = wave;
    }
    return reached;
}

} // namespace rally86
