#pragma once

#include "games/racing/series/choices.hpp"
#include "games/racing/series/progress.hpp"

namespace rally86 {

// In format 1 of the saves, results belong to cars. Only the pack tells which of its rivals drove
// them, so such a save is converted when it is offered.

struct OldLeg {
    Game game = Game::rally;
    MapChoice map;
    std::string title;
    /// No two share a place.
    RaceResults results;

    bool operator==(const OldLeg&) const = default;
};

struct OldProgress {
    /// The drivers who were set up, in the order of their cars.
    std::vector<Identity> drivers;
    std::vector<OldLeg> legs = {};
    int restarts = 0;

    bool operator==(const OldProgress&) const = default;
};

/// Throws a `Failure` unless all of it can be read.
OldProgress read_old_progress(const Json& json);

/// The first way in which the pack's race at an index is not the one that was run, as far as
/// format 1 can tell.
std::optional<Change> change_since(int index, const Pack& pack, const OldProgress& old,
                                   const Choices& choices);

/// `pack` is null for a cup. Else none of the races that were run may have changed.
Progress converted(const OldProgress& old, const Choices& choices, Venue venue, const Pack* pack);

} // namespace rally86
