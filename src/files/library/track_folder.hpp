#pragma once

#include "files/formats/pack_file.hpp"
#include "files/library/track_entry.hpp"

namespace rally86 {

/// The maps of a pack, or those that lie loose in a tracks folder.
struct TrackFolder {
    Path path;
    bool is_pack = false;
    bool shipped = false;
    /// The contents of its `pack.json`, or empty if it has none.
    PackDraft draft = {};
    std::vector<SharedEntry> entries = {};

    /// The pack's own name, untranslated, or else that of the folder.
    std::string name() const;
    /// The file or the map among `entries` that a race names, or null.
    SharedEntry entry_for(std::string_view track) const;
};

enum class RootKind : std::uint8_t {
    /// The user's tracks folder or the shipped one, in which packs are collected.
    standard,
    /// One that is named on the command line, which may be a pack's own folder.
    extra
};

/// Sorts the files of one tracks folder by pack, the loose ones first. Each subfolder is a pack,
/// but for those below a `pack.json` that have none of their own. A `pack.json` in the root may
/// have been unpacked there by mistake, so it hides no pack that is not a part of it.
std::vector<TrackFolder> sorted_into_folders(const Path& root, RootKind kind,
                                             std::span<const SharedEntry> entries);

} // namespace rally86
