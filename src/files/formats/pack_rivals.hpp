#pragma once

#include "files/fields.hpp"

#include <string>
#include <vector>

namespace rally86 {

/// A rival's name is cut to the length that a person's may have.
inline constexpr int longest_rival_name = 12;

inline constexpr auto rival_keys = names("name", "level");

/// An entry of a pack's "rivals".
struct RivalDraft {
    /// From 1 to 9.
    int level = 1;
    /// It is empty for the game's own rival of that level.
    std::string name = {};

    bool operator==(const RivalDraft&) const = default;
};

/// The rivals under the key "rivals", unless that is missing or bad. Each is a level, the name of
/// one of the game's rivals, or an object with both a name and a level. A single one needs no list.
std::optional<std::vector<RivalDraft>> read_rivals(const Fields& fields);

} // namespace rally86
