#include "files/track_library.hpp"

#include "core/text.hpp"
#include "files/import.hpp"

#include <map>
#include <set>

namespace rally86 {

namespace {

namespace fs = std::filesystem;

/// The cure for a file that was surely meant as a track but has the wrong name or kind.
std::optional<Message> near_miss(const Path& path) {
    const std::string extension = extension_of(path);
    if (is_tape_name(path)) {
        return Message{"problem.needs_import", shown(path.filename())};
    }
    const bool doubled =
        extension_of(path.stem()) == ".json" && contains(names(".txt", ".rtf", ".text"), extension);
    if (doubled ||
        contains(names(".jsn", ".jso", ".josn", ".jason", ".jsonc", ".json5"), extension)) {
        return Message{"problem.wrong_extension",
                       shown(doubled ? path.stem() : path.stem() += ".json")};
    }
    return std::nullopt;
}

void collect(const Path& folder, std::set<Path>& visited, std::vector<Path>& files) {
    std::error_code error;
    if (!visited.insert(fs::canonical(folder, error)).second) {
        return; // A link leads back to a folder that is already done.
    }
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        const Path& path = entry->path();
        std::error_code ignored;
        if (to_utf8(path.filename()).starts_with('.')) {
            continue;
        }
        if (entry->is_directory(ignored)) {
            collect(path, visited, files);
        } else if (entry->is_regular_file(ignored) &&
                   (extension_of(path) == ".json" || near_miss(path))) {
            files.push_back(path);
        }
    }
}

} // namespace

std::vector<Path> track_files_in(const Path& folder) {
    std::set<Path> visited;
    std::vector<Path> files;
    collect(folder, visited, files);
    std::ranges::sort(files);
    return files;
}

TrackReading load_found_track(const Path& path) {
    if (const auto cure = near_miss(path)) {
        return {std::nullopt, {{*cure}}};
    }
    return load_track(path);
}

TrackEntry::TrackEntry(Path path, bool shipped)
    : path_(std::move(path)), shipped_(shipped), stamp_(stamp_of(path_)),
      reading_(load_found_track(path_)) {}

const CheckedTrack& TrackEntry::checked() const {
    if (!checked_) {
        checked_ = check_reading(reading_);
    }
    return *checked_;
}

TrackEntry::Stamp TrackEntry::stamp_of(const Path& path) {
    std::error_code error;
    return {fs::last_write_time(path, error), fs::file_size(path, error)};
}

bool TrackLibrary::refresh() {
    const std::vector<SharedEntry> before = std::exchange(entries_, {});
    std::map<Path, SharedEntry> known;
    for (const SharedEntry& entry : before) {
        known.emplace(entry->path(), entry);
    }

    std::vector<Path> folders = folders_.extra_tracks;
    folders.insert(folders.end(), {folders_.user_tracks(), folders_.shipped_tracks});
    std::set<Path> listed;
    for (const Path& folder : folders) {
        std::error_code error;
        const bool shipped = fs::equivalent(folder, folders_.shipped_tracks, error);
        for (const Path& path : track_files_in(fs::weakly_canonical(folder, error))) {
            if (listed.insert(path).second) {
                const SharedEntry& old = known[path];
                entries_.push_back(old && old->is_current()
                                       ? old
                                       : std::make_shared<const TrackEntry>(path, shipped));
            }
        }
    }
    return entries_ != before;
}

SharedEntry TrackLibrary::at(const Path& path) const {
    const auto found =
        std::ranges::find(entries_, path.native(), [](const SharedEntry& entry) -> const auto& {
            return entry->path().native();
        });
    return found != entries_.end() ? *found : std::make_shared<const TrackEntry>(path, false);
}

SharedEntry TrackLibrary::named(std::string_view name, Game game) const {
    const auto same = [wanted = to_lower(printable(name))](std::string_view text) {
        return !text.empty() && to_lower(printable(text)) == wanted;
    };
    SharedEntry found;
    for (const SharedEntry& entry : entries_) {
        const auto& draft = entry->draft();
        const bool matches = same(to_utf8(entry->path().stem())) ||
                             same(to_utf8(entry->path().filename())) ||
                             (draft && (same(draft->name) || same(draft->russian_name)));
        if (matches && (!found || (entry->suits(game) && !found->suits(game)))) {
            found = entry;
        }
    }
    return found;
}

SharedEntry TrackLibrary::first_circuit() const {
    for (const bool shipped : {true, false}) {
        for (const SharedEntry& entry : entries_) {
            if (entry->shipped() == shipped && entry->suits(Game::track) &&
                entry->checked().track) {
                return entry;
            }
        }
    }
    return nullptr;
}

} // namespace rally86
