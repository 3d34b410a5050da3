#pragma once

#include "core/ticks.hpp"
#include "files/folders.hpp"
#include "files/library/track_folder.hpp"

#include <optional>
#include <unordered_map>
#include <vector>

namespace rally86 {

/// The tracks of all the folders: those named with `--tracks`, then the user's, then the shipped.
class TrackLibrary {
public:
    explicit TrackLibrary(const Folders& folders);

    /// Lists the folders again at once, and returns whether the list differs. Of a very large
    /// library, it leaves most files unread.
    bool refresh();
    /// Looks for changes in the folders and reads their files, a little in each call, so that no
    /// tick takes long. Returns true, twice a second at most, when there is something new.
    bool poll();
    /// Every file but the zips and those that describe packs.
    const std::vector<SharedEntry>& entries() const { return entries_; }
    /// The same files by pack.
    const std::vector<TrackFolder>& folders() const { return by_pack_; }
    /// The zips that lie among them. One that has changed has a new entry.
    const std::vector<SharedEntry>& zips() const { return zips_; }

    /// The entry that the list has for a canonical path, or null.
    SharedEntry listed(const Path& path) const;
    /// An up-to-date entry for a canonical path, which need not lie in a tracks folder.
    SharedEntry at(const Path& path) const;
    SharedEntry named(std::string_view name, std::optional<Game> game = {}) const {
        return entry_named(entries_, name, game);
    }

    /// Finds a file that is no longer at its path: one of the same name in a folder of the same
    /// name, or else in any folder. Null if there is none.
    SharedEntry moved(const Path& old_path, Game game) const;
    /// The first valid shipped circuit, or else any valid one, or null.
    SharedEntry first_circuit() const;

private:
    struct Listing {
        SharedEntry entry;
        /// Its place in the list: the number of its folder, and then its path.
        std::pair<std::size_t, Path::string_type> order;
        /// The number of the last scan that found it.
        int scan = 0;
        bool is_zip = false;
    };

    /// One pass through all the folders.
    struct Scan {
        int number = 0;
        /// The real paths of the folders entered so far. `finder` is in the last of them.
        std::vector<Path> begun = {};
        std::optional<TrackFinder> finder = {};
        bool in_shipped = false;
        std::size_t found = 0;
    };

    /// Looks at one more entry of a folder. Returns false when there is none left.
    bool step(Scan& scan);
    void list(const Path& path, Scan& scan);
    /// Makes the list of what a scan has found, and returns whether it differs.
    bool finish(const Scan& scan);
    /// Reads files that are unread, from the end of the list, and returns whether there were any.
    bool read_some(int count);

    /// The tracks folders. The last holds the shipped tracks.
    std::vector<Path> roots_;
    /// How many of them, from the first, were named with `--tracks`.
    std::size_t extra_roots_;
    std::vector<SharedEntry> entries_;
    std::vector<TrackFolder> by_pack_;
    std::vector<SharedEntry> zips_;
    std::unordered_map<Path::string_type, Listing> by_path_;
    /// `by_path_` has an entry that `entries_` lacks.
    bool has_new_entry_ = false;
    int scans_begun_ = 0;

    // How far `poll` has come.
    std::optional<Scan> scan_;
    std::size_t unread_before_ = 0;
    Ticks since_report_ = 0;
    bool has_changes_ = false;
};

} // namespace rally86
