#pragma once

#include "files/library/track_folder.hpp"

#include <compare>

namespace rally86 {

/// What a pack's trophy is filed under. It outlives a move of the pack's folder.
struct PackId {
    bool shipped = false;
    /// The name and the author are in lower case.
    std::string name = {};
    /// There is none for a shipped pack, or in what format 1 has stored.
    std::optional<std::string> author = {};

    friend auto operator<=>(const PackId&, const PackId&) = default;
};

PackId pack_id(const TrackFolder& folder);

/// True if they differ at most in that one has no author.
bool may_be_same_pack(const PackId& a, const PackId& b);

/// "shipped/first wheels", "by anna/tour", or without an author "own/tour".
std::string pack_id_text(const PackId& id);
std::optional<PackId> read_pack_id(std::string_view text);

} // namespace rally86
