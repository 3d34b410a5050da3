#pragma once

#include "games/editor/piece.hpp"

namespace rally86 {

/// A piece's cells as map text, a line for each row.
std::string text_of(const Piece& piece);

/// Reads map text as people copy it: bare rows, rows of a track file with their quotes and commas,
/// or a whole track file. Throws a `Failure` that says why if it is none of these.
Piece piece_from_text(std::string_view text);

} // namespace rally86
