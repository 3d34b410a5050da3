#pragma once

#include "games/chunks/chunks_rules.hpp"

namespace rally86 {

struct ChunksDeal {
    ChunksBoard board;
    /// Cells to choose, in order, that clear it.
    std::vector<Point> solution;
};

/// The full board that has this number. It is the same for ever, and can be cleared.
ChunksDeal deal_chunks(Seed number);

} // namespace rally86
