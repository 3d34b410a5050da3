#pragma once

#include "cli/commands.hpp"
#include "games/racing/mods/mod.hpp"

namespace rally86 {

/// What checking one file found.
struct Finding {
    Path path;
    Problems problems;
    /// What kind of file it is, to be printed if it has no error.
    Message verdict;
    /// These two are set only for a track file.
    std::optional<TrackDraft> draft = {};
    SharedTrack track = {};

    bool ok() const { return first_error(problems) == nullptr; }
};

Finding track_finding(const Path& path, const TrackReading& reading, const Options& options);
/// `path` is what the player has called the mod.
Finding mod_finding(const Path& path, const Mod& mod);

/// A line for each problem. One at a cell is followed by that row of the map and a caret.
std::string problems_text(const Finding& finding, const Options& options);
/// A line for a file that has no error, or else nothing.
std::string verdict_text(const Finding& finding, const Options& options);
std::string json_text(const Finding& finding, const Options& options);

} // namespace rally86
