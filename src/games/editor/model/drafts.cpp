#include "games/editor/model/drafts.hpp"

#include "core/text.hpp"
#include "files/fields.hpp"
#include "files/formats/track_file.hpp"
#include "games/editor/model/drawing.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

Path drafts_folder(const Store& store) {
    return store.folders().saves() / "drafts";
}

/// A draft is replaced as a whole at each save, so its lock is on a file beside it.
Path lock_path(Path draft) {
    return draft.replace_extension(".lock");
}

/// JSON holds only UTF-8, so a file's name in another encoding is stored as its bytes too.
Path stored_file_name(const Json& document) {
    const auto bytes = document.value("file_bytes", std::vector<std::uint8_t>{});
    return to_path(bytes.empty() ? document.value("file", "")
                                 : std::string{bytes.begin(), bytes.end()});
}

UnsavedWork read_work(const Json& document) {
    const TrackReading reading = parse_track(document.at("track").get<std::string>());
    throw_if_too_new(reading.problems);
    if (!reading.draft) {
        throw_first_error(reading.problems);
    }
    require_shape(reading.draft && fits_the_screen(*reading.draft));
    return {*reading.draft, stored_file_name(document),
            document.contains("base") ? std::optional{document.at("base").get<std::string>()}
                                      : std::nullopt};
}

/// The drafts' files, the newest first. A date in the future says nothing, so such a file is last.
std::vector<Path> draft_paths(const Store& store) {
    using Time = std::filesystem::file_time_type;
    const Time latest_possible = Time::clock::now() + std::chrono::minutes{1};
    std::vector<std::pair<Time, Path>> dated;
    for (Path& path : json_files_in(drafts_folder(store))) {
        std::error_code error;
        const Time written = std::filesystem::last_write_time(path, error);
        dated.emplace_back(written > latest_possible ? Time::min() : written, std::move(path));
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<Path> paths(dated.size());
    std::ranges::transform(dated, paths.begin(), &std::pair<Time, Path>::second);
    return paths;
}

} // namespace

// Names are compared as JSON has them, since a draft need not have "file_bytes".
bool WaitingDraft::is_for(const Path& track_file) const {
    const std::string stored = to_utf8(work.file);
    return work.file == track_file ||
           (is_utf8(stored) && in_quotes(stored) == in_quotes(to_utf8(track_file)));
}

std::vector<WaitingDraft> waiting_drafts(Store& store) {
    std::vector<WaitingDraft> drafts;
    for (const Path& path : draft_paths(store)) {
        if (!Claim::is_held(lock_path(path))) {
            store.read(
                path, [&](const Json& document) { drafts.push_back({path, read_work(document)}); });
        }
    }
    return drafts;
}

bool DraftFile::claim(const Path& path) {
    std::optional<Claim> claim = Claim::take(lock_path(path));
    if (!claim) {
        return false;
    }
    path_ = path;
    claim_ = std::move(claim);
    return true;
}

bool DraftFile::write(const UnsavedWork& work) {
    const Path folder = drafts_folder(*store_);
    make_private_folder(folder);
    for (int number = 1; path_.empty(); ++number) {
        const Path path = folder / fmt::format("{:06}.json", number);
        if (!file_exists(path)) {
            claim(path);
        }
    }
    return store_->update(path_, [&](Json& document) {
        const std::string name = to_utf8(work.file);
        document["file"] = name;
        if (!is_utf8(name)) {
            document["file_bytes"] = std::vector<std::uint8_t>{name.begin(), name.end()};
        }
        document["track"] = track_text(work.draft);
        document["base"] = work.base.value_or("");
    });
}

void DraftFile::remove() {
    if (!path_.empty()) {
        store_->remove(path_);
    }
    path_.clear();
    claim_.reset();
}

} // namespace rally86
