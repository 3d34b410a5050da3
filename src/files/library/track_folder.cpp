#include "files/library/track_folder.hpp"

#include "core/text.hpp"

#include <map>
#include <set>

namespace rally86 {

namespace {

/// The nearest folder from `parent` up, and below `root`, that has a `pack.json`, or else `parent`.
Path owner_of(const Path& parent, const Path& root, const std::set<Path>& described) {
    for (Path folder = parent; folder != root && folder.has_relative_path();
         folder = folder.parent_path()) {
        if (described.contains(folder)) {
            return folder;
        }
    }
    return parent;
}

/// A path within a pack, however a person or a system has spelt it.
std::string plain_path(std::string_view typed) {
    std::string path = to_lower(printable(typed));
    std::ranges::replace(path, '\\', '/');
    return path.starts_with("./") ? path.substr(2) : path;
}

/// Gives the pack in a root the maps that it needs from the subfolders that have no `pack.json`.
void gather_into_root(std::map<Path, TrackFolder>& by_path, const Path& root, RootKind kind,
                      const std::set<Path>& described) {
    TrackFolder& pack = by_path.at(root);
    TrackFolder whole = pack;
    for (const auto& [path, folder] : by_path) {
        if (!described.contains(path)) {
            whole.entries.insert(whole.entries.end(), folder.entries.begin(), folder.entries.end());
        }
    }
    std::set<SharedEntry> named;
    for (const RaceDraft& race : pack.draft.races) {
        named.insert(whole.entry_for(race.track));
    }
    const auto is_named = [&](const SharedEntry& entry) { return named.contains(entry); };
    std::vector<Path> parts;
    for (const auto& [path, folder] : by_path) {
        if (described.contains(path)) {
            continue;
        }
        const bool is_part =
            kind == RootKind::extra &&
            (pack.draft.races.empty() || std::ranges::any_of(folder.entries, is_named));
        std::ranges::copy_if(folder.entries, std::back_inserter(pack.entries),
                             [&](const SharedEntry& entry) { return is_part || is_named(entry); });
        if (is_part) {
            parts.push_back(path);
        }
    }
    for (const Path& path : parts) {
        by_path.erase(path);
    }
    std::ranges::sort(pack.entries, {}, &TrackEntry::path);
}

} // namespace

std::string TrackFolder::name() const {
    return draft.name.text.empty() ? shown(path.filename()) : harmless(draft.name.text);
}

SharedEntry TrackFolder::entry_for(std::string_view track) const {
    const std::string wanted = plain_path(track);
    for (const SharedEntry& entry : entries) {
        const std::string own = plain_path(to_utf8(entry->path().lexically_relative(path)));
        if (own == wanted || own == wanted + ".json") {
            return entry;
        }
    }
    return entry_named(entries, track);
}

std::vector<TrackFolder> sorted_into_folders(const Path& root, RootKind kind,
                                             std::span<const SharedEntry> entries) {
    std::set<Path> described;
    for (const SharedEntry& entry : entries) {
        if (entry->describes_pack()) {
            described.insert(entry->path().parent_path());
        }
    }
    std::map<Path, TrackFolder> by_path;
    // Most files lie beside the one before them, and taking a path apart is slow.
    Path::string_type last_parent;
    TrackFolder* folder = nullptr;
    for (const SharedEntry& entry : entries) {
        const Path::string_type& file = entry->path().native();
        if (auto parent = file.substr(0, file.rfind(Path::preferred_separator));
            folder == nullptr || parent != last_parent) {
            last_parent = std::move(parent);
            const Path owner = entry->path() == root
                                   ? root
                                   : owner_of(entry->path().parent_path(), root, described);
            const bool is_pack = owner != root || described.contains(root);
            folder = &by_path.try_emplace(owner, TrackFolder{owner, is_pack, entry->shipped()})
                          .first->second;
        }
        if (entry->describes_pack()) {
            folder->draft = load_pack_draft(entry->path());
        } else {
            folder->entries.push_back(entry);
        }
    }
    if (described.contains(root)) {
        gather_into_root(by_path, root, kind, described);
    }
    std::vector<TrackFolder> folders;
    folders.reserve(by_path.size());
    for (auto& [path, found] : by_path) {
        folders.push_back(std::move(found));
    }
    return folders;
}

} // namespace rally86
