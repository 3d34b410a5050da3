#pragma once

#include "files/formats/track_file.hpp"

#include <set>
#include <vector>

namespace rally86 {

/// A zip can be installed. Any other archive has to be unpacked first.
bool is_zip_name(const Path& path);
bool is_archive_name(const Path& path);
/// True if a folder of the same name lies beside it.
bool is_unpacked(const Path& archive);

/// Goes through a folder and its subfolders one entry at a time, so that a caller can stop at will.
///
/// It finds track files, zips, near misses such as "oval.json.txt", and whatever may hide a track:
/// a folder that cannot be read, or a link that leads nowhere.
class TrackFinder {
public:
    explicit TrackFinder(const Path& folder) : waiting_{folder} {}

    bool done() const {
        return waiting_.empty() && entry_ == std::filesystem::directory_iterator{};
    }
    /// Looks at one entry, and returns its path if it is one of those to find.
    std::optional<Path> step();

private:
    std::optional<Path> enter_next_folder();

    std::vector<Path> waiting_;
    /// The folders visited so far, by their real paths, since a link may lead back to one.
    std::set<Path> entered_;
    std::filesystem::directory_iterator entry_;
};

/// All that a `TrackFinder` finds, in the order of the paths.
std::vector<Path> track_files_in(const Path& folder);

/// The problem with a path that a `TrackFinder` gave, if it is a folder or a near miss.
std::optional<Problem> fault_of_find(const Path& path);

/// Reads a path that a `TrackFinder` gave, or reports its `fault_of_find`.
TrackReading load_found_track(const Path& path);

} // namespace rally86
