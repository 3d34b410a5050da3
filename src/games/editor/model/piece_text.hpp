#pragma once

#include "games/editor/model/piece.hpp"

namespace rally86 {

/// What is copied or pasted.
struct Clipping {
    Piece piece;
    /// The track with its name, direction and all the rest, if the piece is the whole of one.
    std::optional<TrackDraft> track = {};
};

/// A piece's cells as map text, a line for each row.
std::string text_of(const Piece& piece);

/// Reads map text as people copy it: bare rows, rows of a track file with their quotes and commas,
/// or a whole track file. Throws a `Failure` that says why if it is none of these.
Clipping clipping_from_text(std::string_view text);

} // namespace rally86
