#pragma once

#include "files/formats/track_file.hpp"

#include <set>
#include <vector>

namespace rally86 {

bool is_archive_name(const Path& path);

/// Goes through a folder and its subfolders one entry at a time, so that a caller can stop at will.
///
/// It finds track files, near misses such as "oval.json.txt", and whatever may hide a track: a
/// folder that cannot be read, or a link that leads nowhere.
class TrackFinder {
public:
    explicit TrackFinder(const Path& folder) : waiting_{folder} {}

    bool done() const {
        return waiting_.empty() && entry_ == std::filesystem::directory_iterator{};
    }
    /// Looks at one entry, and returns its path if it is a find.
    std::optional<Path> step();

private:
    std::optional<Path> enter_next_folder();

    std::vector<Path> waiting_;
    /// By their real paths, since a link may lead back to one.
    std::set<Path> entered_;
    std::filesystem::directory_iterator entry_;
};

/// All that a `TrackFinder` finds, in the order of the paths.
std::vector<Path> track_files_in(const Path& folder);

/// The cause or the cure for a find that is no JSON file.
std::optional<Problem> fault_of_find(const Path& path);

/// Reads a find. One that is no JSON file gives its fault.
TrackReading load_found_track(const Path& path);

} // namespace rally86
