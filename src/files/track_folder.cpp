#include "files/track_folder.hpp"

#include "core/text.hpp"

#include <map>
#include <set>

namespace rally86 {

namespace {

/// The nearest folder from `parent` up to `root` that has a `pack.json`, or else `parent`.
Path owner_of(const Path& parent, const Path& root, const std::set<Path>& described) {
    for (Path folder = parent; folder.has_relative_path(); folder = folder.parent_path()) {
        if (described.contains(folder)) {
            return folder;
        }
        if (folder == root) {
            break;
        }
    }
    return parent;
}

} // namespace

std::string TrackFolder::title(std::string_view language_code) const {
    const std::string& name = draft.name.in(language_code);
    return name.empty() ? shown(path.filename()) : harmless(name);
}

std::vector<TrackFolder> sorted_into_folders(const Path& root,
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
    std::vector<TrackFolder> folders;
    folders.reserve(by_path.size());
    for (auto& [path, found] : by_path) {
        folders.push_back(std::move(found));
    }
    return folders;
}

} // namespace rally86
