#pragma once

#include "files/folders.hpp"
#include "files/track_file.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace rally86 {

/// The track files under a folder, subfolders and near misses included, in the order of their
/// paths.
std::vector<Path> track_files_in(const Path& folder);

/// Reads a file that `track_files_in` has found. A near miss gives an error with its cure.
TrackReading load_found_track(const Path& path);

/// One version of one file in a tracks folder. Its map is checked when that is first asked for.
class TrackEntry {
public:
    TrackEntry(Path path, bool shipped);

    const Path& path() const { return path_; }
    bool shipped() const { return shipped_; }
    const std::optional<TrackDraft>& draft() const { return reading_.draft; }
    const CheckedTrack& checked() const;
    bool is_checked() const { return checked_.has_value(); }
    /// True if it belongs in a list for `game`. A file too broken to tell belongs in both.
    bool suits(Game game) const { return !draft() || draft()->game == game; }
    /// True while the file on disk is the one that was read.
    bool is_current() const { return stamp_of(path_) == stamp_; }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    static Stamp stamp_of(const Path& path);

    Path path_;
    bool shipped_;
    Stamp stamp_;
    TrackReading reading_;
    mutable std::optional<CheckedTrack> checked_;
};

using SharedEntry = std::shared_ptr<const TrackEntry>;

/// The tracks of all the folders: those named with `--tracks`, then the user's, then the shipped.
class TrackLibrary {
public:
    explicit TrackLibrary(Folders folders) : folders_(std::move(folders)) {}

    /// Looks at the folders again, reads the files that are new or changed, and says whether the
    /// list differs.
    bool refresh();
    const std::vector<SharedEntry>& entries() const { return entries_; }

    /// The entry for a file by its canonical path. It need not lie in a tracks folder.
    SharedEntry at(const Path& path) const;
    /// The entry with this name or file name in any letter case, one for `game` by preference, or
    /// null.
    SharedEntry named(std::string_view name, Game game) const;
    /// The first shipped circuit that is sound, or else any that is, or null.
    SharedEntry first_circuit() const;

private:
    Folders folders_;
    std::vector<SharedEntry> entries_;
};

} // namespace rally86
