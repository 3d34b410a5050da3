#pragma once

#include "files/library/track_finder.hpp"

#include <memory>
#include <span>

namespace rally86 {

/// One version of one file in a tracks folder. It is read, and its map is checked, when that is
/// first asked for.
class TrackEntry {
public:
    TrackEntry(Path path, bool shipped);
    /// A track that is not on disk, such as one in a zip.
    TrackEntry(Path path, TrackReading reading)
        : path_(std::move(path)), reading_(std::move(reading)) {}

    const Path& path() const { return path_; }
    bool shipped() const { return shipped_; }
    const std::optional<TrackDraft>& draft() const { return reading().draft; }
    const CheckedTrack& checked() const;
    /// True for a `pack.json`, which holds no map.
    bool describes_pack() const { return describes_pack_; }
    bool is_read() const { return reading_.has_value(); }
    bool is_checked() const { return checked_.has_value(); }
    /// True if it belongs in a list for `game`. A file too broken to tell belongs in both.
    bool suits(Game game) const { return !draft() || draft()->game == game; }
    /// False once the file on disk is not the one that was read.
    bool is_current() const { return !is_read() || stamp_of(path_) == stamp_; }

private:
    const TrackReading& reading() const;

    Path path_;
    bool shipped_ = false;
    bool describes_pack_ = false;
    mutable FileStamp stamp_;
    mutable std::optional<TrackReading> reading_;
    mutable std::optional<CheckedTrack> checked_;
};

using SharedEntry = std::shared_ptr<const TrackEntry>;

/// The entry with this name or file name, or null. Letter case, the extension and a leading number
/// such as "04-" do not matter. Of several, one for `game` comes first.
SharedEntry entry_named(std::span<const SharedEntry> entries, std::string_view name,
                        std::optional<Game> game = {});

} // namespace rally86
