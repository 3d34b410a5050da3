#include "games/editor/document.hpp"

#include "core/random.hpp"
#include "games/editor/drawing.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

namespace fs = std::filesystem;

Path drafts_folder(const Store& store) {
    return store.folders().saves() / "drafts";
}

bool fits_the_screen(const TrackDraft& draft) {
    return Range{1, screen_size.width}.contains(draft.size().width) &&
           draft.size().height <= screen_size.height;
}

TrackDraft read_for_editing(const Path& file) {
    if (std::error_code error; !fs::exists(file, error)) {
        TrackDraft fresh = blank_draft(Game::track);
        fresh.name = shown(file.stem());
        return fresh;
    }
    TrackReading reading = load_track(file);
    if (reading.draft && reading.draft->size().width == 0) {
        reading.draft->rows = blank_draft(reading.draft->game).rows;
    }
    const Problems problems = reading.draft && !fits_the_screen(*reading.draft)
                                  ? check_reading(reading).problems
                                  : reading.problems;
    if (const Problem* error = first_error(problems)) {
        throw Failure{Message{"place.file", shown(file), error->in_full()}};
    }
    return reading.draft.value();
}

Path canonical_form(const Path& file) {
    std::error_code error;
    const Path full = fs::weakly_canonical(fs::absolute(file, error), error);
    return error ? file : full;
}

} // namespace

Document::Document(Store& store, const TrackDraft& fresh)
    : draft(fresh), store_(&store), saved_(fresh), kept_(fresh), history_(fresh) {
    restore();
}

Document::Document(Store& store, const Path& file)
    : draft(read_for_editing(file)), store_(&store), file_(canonical_form(file)), saved_(draft),
      kept_(draft), history_(draft) {
    restore();
}

Document Document::latest(Store& store) {
    std::error_code error;
    Path newest;
    for (fs::directory_iterator entry{drafts_folder(store), error};
         !error && entry != fs::directory_iterator{}; entry.increment(error)) {
        std::error_code ignored;
        if (extension_of(entry->path()) == ".json" &&
            (newest.empty() ||
             entry->last_write_time(ignored) > fs::last_write_time(newest, ignored))) {
            newest = entry->path();
        }
    }
    Path file;
    store.read(newest, [&](const Json& document) { file = to_path(document.value("file", "")); });
    try {
        return file.empty() ? Document{store, blank_draft(Game::track)} : Document{store, file};
    } catch (const Failure&) {
        // The file has been broken by hand since. Its draft waits until it opens again.
        return {store, blank_draft(Game::track)};
    }
}

// Each file has a draft of its own, so that opening one never costs another's.
Path Document::draft_path() const {
    Seed hash = 0;
    for (const char byte : to_utf8(file_)) {
        hash = Random{hash + static_cast<unsigned char>(byte)}.next();
    }
    return drafts_folder(*store_) / fmt::format("{:016x}.json", hash);
}

void Document::restore() {
    base_ = track_text(saved_);
    store_->read(draft_path(), [this](const Json& document) {
        const auto stored = parse_track(document.at("track").get<std::string>()).draft;
        if (!stored || !fits_the_screen(*stored)) {
            throw Failure{Message{"store.damaged", "draft"}};
        }
        draft = kept_ = *stored;
        base_ = changed() ? document.value("base", base_) : base_;
    });
    restored_ = changed();
    commit();
}

void Document::commit() {
    if (draft != history_.now()) {
        history_.push(draft);
    }
}

bool Document::go(HistoryStep step) {
    commit();
    const bool done = history_.go(step);
    draft = history_.now();
    return done;
}

bool Document::is_shipped() const {
    const Path shipped = canonical_form(store_->folders().shipped_tracks);
    return std::ranges::mismatch(shipped, file_).in1 == shipped.end();
}

bool Document::changed_on_disk() const {
    std::error_code error;
    if (file_.empty() || is_shipped() || !fs::exists(file_, error)) {
        return false;
    }
    const auto on_disk = load_track(file_).draft;
    TrackDraft expected = saved_;
    expected.name = expected.name.empty() ? shown(file_.stem()) : expected.name;
    return on_disk != expected || base_ != track_text(saved_);
}

bool Document::save() {
    Path target = file_;
    if (file_.empty() || is_shipped()) {
        target = unused_path(store_->folders().user_tracks() /
                             (file_.empty() ? "my-track.json" : file_.filename()));
    }
    if (is_shipped()) {
        // It is a relative path, which does not hold from there.
        draft.unknown_keys.erase("$schema");
    }
    if (!store_->write(target, track_text(draft) + '\n')) {
        return false;
    }
    saved_ = draft;
    discard();
    file_ = canonical_form(target);
    return true;
}

void Document::keep_draft() {
    if (draft == kept_) {
        return;
    }
    kept_ = draft;
    if (changed()) {
        store_->update(draft_path(), [this](Json& document) {
            document["file"] = to_utf8(file_);
            document["track"] = track_text(draft);
            document["base"] = base_;
        });
    } else {
        store_->remove(draft_path());
    }
}

void Document::discard() {
    draft = kept_ = saved_;
    base_ = track_text(saved_);
    store_->remove(draft_path());
}

} // namespace rally86
