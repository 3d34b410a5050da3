#pragma once

#include "files/store/claim.hpp"
#include "files/store/store.hpp"
#include "track/track_draft.hpp"

#include <optional>

namespace rally86 {

/// Unsaved work on a track, as it is stored.
struct UnsavedWork {
    TrackDraft draft;
    /// The track's own file, or an empty path if it has none yet.
    Path file;
    /// That file's text when the work began, which may be long ago.
    std::optional<std::string> base;
};

/// Unsaved work that no running editor has open.
struct WaitingDraft {
    /// The draft's own file.
    Path path;
    UnsavedWork work;

    bool is_for(const Path& track_file) const;
};

/// Every waiting draft, the newest first.
std::vector<WaitingDraft> waiting_drafts(Store& store);

/// The file in which one editor keeps its unsaved work. It is locked while this lives, so that no
/// other editor takes it up, writes over it or deletes it.
class DraftFile {
public:
    /// No file is made until there is work to keep.
    explicit DraftFile(Store& store) : store_(&store) {}

    /// Takes over a draft's file, unless another editor has it. Returns whether it did.
    bool claim(const Path& path);
    /// Returns whether the work was stored.
    bool write(const UnsavedWork& work);
    void remove();

private:
    Store* store_;
    /// Empty while there is no file.
    Path path_;
    std::optional<Claim> claim_;
};

} // namespace rally86
