#include "files/library/track_finder.hpp"

#include "files/import/import.hpp"

namespace rally86 {

namespace {

namespace fs = std::filesystem;

/// Advice for a file that was surely meant as a track but has the wrong name or kind.
std::optional<Message> near_miss(const Path& path) {
    const std::string extension = extension_of(path);
    if (is_tape_name(path)) {
        return Message{"problem.needs_import", shown(path.filename())};
    }
    if (is_archive_name(path)) {
        return Message{is_zip_name(path) ? "problem.is_an_archive" : "problem.needs_unpacking"};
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

} // namespace

bool is_zip_name(const Path& path) {
    return extension_of(path) == ".zip";
}

bool is_archive_name(const Path& path) {
    return contains(names(".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"), extension_of(path));
}

bool is_unpacked(const Path& archive) {
    return is_folder(archive.parent_path() / archive.stem());
}

std::optional<Path> TrackFinder::step() {
    if (entry_ == fs::directory_iterator{}) {
        return enter_next_folder();
    }
    const fs::directory_entry entry = *entry_;
    const Path& path = entry.path();
    std::error_code error;
    if (entry_.increment(error); error) {
        entry_ = {};
    }
    if (to_utf8(path.filename()).starts_with('.')) {
        return std::nullopt;
    }
    if (entry.is_directory(error)) {
        waiting_.push_back(path);
        return std::nullopt;
    }
    if (is_archive_name(path) && !is_zip_name(path) && is_unpacked(path)) {
        return std::nullopt;
    }
    const bool found = entry.is_regular_file(error)
                           ? extension_of(path) == ".json" || near_miss(path)
                           : !fs::exists(path, error);
    return found ? std::optional{path} : std::nullopt;
}

std::optional<Path> TrackFinder::enter_next_folder() {
    const Path folder = std::move(waiting_.back());
    waiting_.pop_back();
    std::error_code error;
    if (!entered_.insert(fs::weakly_canonical(folder, error)).second && !error) {
        return std::nullopt;
    }
    entry_ = fs::directory_iterator{folder, error};
    const bool hides_tracks = error && error != std::errc::no_such_file_or_directory;
    return hides_tracks ? std::optional{folder} : std::nullopt;
}

std::vector<Path> track_files_in(const Path& folder) {
    std::vector<Path> files;
    for (TrackFinder finder{folder}; !finder.done();) {
        if (auto found = finder.step()) {
            files.push_back(std::move(*found));
        }
    }
    std::ranges::sort(files);
    return files;
}

std::optional<Problem> fault_of_find(const Path& path) {
    std::error_code error;
    if (fs::is_directory(path, error)) {
        const fs::directory_iterator attempt{path, error};
        return Problem{Message{"problem.unreadable_folder", reason_for(error)}};
    }
    const auto advice = near_miss(path);
    return advice ? std::optional{Problem{*advice}} : std::nullopt;
}

TrackReading load_found_track(const Path& path) {
    const auto fault = fault_of_find(path);
    return fault ? TrackReading{std::nullopt, {*fault}} : load_track(path);
}

} // namespace rally86
