#pragma once

#include "drivers/skill.hpp"

#include <compare>
#include <string>
#include <utility>

namespace rally86 {

/// A computer driver of a fixed level.
struct Rival {
    /// A level alone stands for the game's own rival of that level.
    Rival(Level its_level, std::string its_name = {})
        : level(its_level), name(std::move(its_name)) {}

    Level level;
    /// The name that a pack has given it, if any.
    std::string name;

    friend auto operator<=>(const Rival&, const Rival&) = default;
};

} // namespace rally86
