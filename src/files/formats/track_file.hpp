#pragma once

#include "files/disk.hpp"
#include "files/json.hpp"
#include "track/track.hpp"

#include <optional>

namespace rally86 {

/// The latest format that this version reads. A file is saved in the first that has all its cells.
inline constexpr int track_format = 2;
inline constexpr std::size_t track_file_limit = mebibyte;

/// Every key that a track file may have, but for translations such as "name_de".
inline constexpr auto track_keys =
    names("$schema", "format", "name", "name_ru", "author", "description", "game", "laps",
          "direction", "flags", "obstacles", "obstacles_per_flag", "scenery", "colours", "labels",
          "map", "decor", "run");

/// The result of reading a track. There is a draft whenever the file has a map, with defaults in
/// place of bad values.
struct TrackReading {
    std::optional<TrackDraft> draft;
    Problems problems;
    /// False if the draft's direction is only the default, which the map is free to overrule.
    bool states_direction = true;
};

inline TrackReading failed_reading(Message error) {
    return {std::nullopt, {{std::move(error)}}};
}

/// Gives a track that has no name the name of its file.
TrackReading with_file_name(TrackReading reading, const Path& path);

TrackReading read_track(const Json& document);
TrackReading parse_track(std::string_view text);
/// Reads a file. A track without a name takes the file's.
TrackReading load_track(const Path& path);

/// Checks the map of a reading, and gives the problems of both.
CheckedTrack check_reading(const TrackReading& reading);

/// A draft as JSON with one map row to a line. Each line but the first starts with `indent`.
std::string track_text(const TrackDraft& draft, std::string_view indent = {});

} // namespace rally86
