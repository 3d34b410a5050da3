#pragma once

#include "core/range.hpp"
#include "track/track.hpp"

#include <map>

namespace rally86 {

/// How a weak computer driver fares alone on a map.
struct Survey {
    /// The cells on which it was wrecked, and how many times on each.
    std::map<Point, int> crashes = {};
    /// Its crashes, grazes, slides and squeezes through narrow places, weighted and added up. One
    /// crash in every 100 moves makes 100.
    int trouble = 0;
    /// One of `difficulties`, by its trouble.
    int difficulty = difficulties.least;

    bool operator==(const Survey&) const = default;
};

/// Lets the computer drive a circuit or an arena under modern rules. A map gives the same survey
/// every time, but a change to the drivers may change it, so it is not to be stored.
Survey survey_of(const SharedTrack& track);

} // namespace rally86
