#pragma once

#include "core/ticks.hpp"
#include "files/folders.hpp"
#include "files/track_finder.hpp"

#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

namespace rally86 {

/// One version of one file in a tracks folder. It is read, and its map is checked, when that is
/// first asked for.
class TrackEntry {
public:
    TrackEntry(Path path, bool shipped) : path_(std::move(path)), shipped_(shipped) {}

    const Path& path() const { return path_; }
    bool shipped() const { return shipped_; }
    const std::optional<TrackDraft>& draft() const { return reading().draft; }
    const CheckedTrack& checked() const;
    bool is_read() const { return reading_.has_value(); }
    bool is_checked() const { return checked_.has_value(); }
    /// True if it belongs in a list for `game`. A file too broken to tell belongs in both.
    bool suits(Game game) const { return !draft() || draft()->game == game; }
    /// False once the file on disk is not the one that was read.
    bool is_current() const { return !is_read() || stamp_of(path_) == stamp_; }

private:
    const TrackReading& reading() const;

    Path path_;
    bool shipped_;
    mutable FileStamp stamp_;
    mutable std::optional<TrackReading> reading_;
    mutable std::optional<CheckedTrack> checked_;
};

using SharedEntry = std::shared_ptr<const TrackEntry>;

/// The tracks of all the folders: those named with `--tracks`, then the user's, then the shipped.
class TrackLibrary {
public:
    explicit TrackLibrary(const Folders& folders);

    /// Lists the folders again at once, and returns whether the list differs. Of a very large
    /// library, it leaves most files unread.
    bool refresh();
    /// Follows the folders and reads their files, a little in each call, so that no tick takes
    /// long. Returns true, twice a second at most, when there is something new.
    bool follow();
    const std::vector<SharedEntry>& entries() const { return entries_; }

    /// The entry that the list has for a canonical path, or null.
    SharedEntry listed(const Path& path) const;
    /// The entry for a file as it is now, by its canonical path. It need not lie in a tracks
    /// folder.
    SharedEntry at(const Path& path) const;
    /// The entry with this name or file name, or null. Letter case, the extension and a leading
    /// number such as "04-" do not matter. Of several, one for `game` comes first.
    SharedEntry named(std::string_view name, std::optional<Game> game = {}) const;
    /// The first shipped circuit that is sound, or else any that is, or null.
    SharedEntry first_circuit() const;

private:
    struct Listing {
        SharedEntry entry;
        /// Its place in the list: the number of its folder, and then its path.
        std::pair<std::size_t, Path::string_type> order;
        /// The number of the last scan that found it.
        int scan = 0;
    };

    /// One look through all the folders.
    struct Scan {
        int number = 0;
        /// The number of folders that have been begun, and the place in the last of them.
        std::size_t folders_begun = 0;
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

    /// The last is that of the shipped tracks.
    std::vector<Path> folders_;
    std::vector<SharedEntry> entries_;
    std::unordered_map<Path::string_type, Listing> by_path_;
    /// `by_path_` has an entry that `entries_` lacks.
    bool has_new_entry_ = false;
    int scans_begun_ = 0;

    // How far `follow` has come.
    std::optional<Scan> scan_;
    std::size_t unread_before_ = 0;
    Ticks since_report_ = 0;
    bool has_news_ = false;
};

} // namespace rally86
