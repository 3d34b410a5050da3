#include "games/editor/model/document.hpp"

#include "files/file_name.hpp"
#include "files/formats/author_run.hpp"
#include "games/editor/model/drawing.hpp"

namespace rally86 {

namespace {

namespace fs = std::filesystem;

TrackDraft read_for_editing(const Path& file) {
    if (!file_exists(file)) {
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
        throw Failure{"place.file", shown(file), error->in_full()};
    }
    return reading.draft.value();
}

/// What unsaved work is compared with. A file that has been broken since counts as a blank map.
TrackDraft saved_version(const Path& file) {
    try {
        return file.empty() ? blank_draft(Game::track) : read_for_editing(file);
    } catch (const Failure&) {
        return blank_draft(Game::track);
    }
}

Path canonical_form(const Path& file) {
    std::error_code error;
    const Path full = fs::weakly_canonical(fs::absolute(file, error), error);
    return error ? file : full;
}

} // namespace

Document::Document(Store& store, const TrackDraft& saved, Path file)
    : draft(saved), store_(&store), file_(std::move(file)), saved_(saved), base_(track_text(saved)),
      kept_(saved), draft_file_(std::make_unique<DraftFile>(store)), history_(saved) {}

Document Document::open(Store& store, const Path& file) {
    const Path full = canonical_form(file);
    for (WaitingDraft& waiting : waiting_drafts(store)) {
        if (waiting.is_for(full)) {
            waiting.work.file = full;
            return resume(store, waiting);
        }
    }
    return {store, read_for_editing(file), full};
}

Document Document::unsaved(Store& store, const TrackDraft& draft) {
    Document document{store, blank_draft(Game::track)};
    document.draft = draft;
    document.history_ = History{draft};
    return document;
}

Document Document::resume(Store& store, const WaitingDraft& waiting) {
    const UnsavedWork& work = waiting.work;
    Document document{store, saved_version(work.file), work.file};
    document.draft = work.draft;
    // If another editor has taken the draft meanwhile, this one's work gets a file of its own.
    if (document.draft_file_->claim(waiting.path)) {
        document.kept_ = work.draft;
    }
    if (document.changed()) {
        document.restored_ = true;
        document.base_ = work.base.value_or(document.base_);
    } else {
        document.draft_file_->remove();
    }
    document.commit();
    return document;
}

Document Document::latest(Store& store) {
    const std::vector<WaitingDraft> drafts = waiting_drafts(store);
    return drafts.empty() ? Document{store, blank_draft(Game::track)}
                          : resume(store, drafts.front());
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
    if (!has_own_file() || !file_exists(file_)) {
        return false;
    }
    const auto on_disk = load_track(file_).draft;
    TrackDraft expected = saved_;
    expected.name = expected.name.empty() ? shown(file_.stem()) : expected.name;
    return on_disk != expected || base_ != track_text(saved_);
}

bool Document::saving_drops_run() const {
    return draft.author_run.empty() ? !saved_.author_run.empty() : has_outdated_run(draft);
}

bool Document::save() {
    if (has_own_file()) {
        return write_to(file_);
    }
    const bool is_plain_copy = !file_.empty() && draft.name == saved_.name;
    return write_to(unused_path(store_->folders().user_tracks() /
                                (is_plain_copy ? file_.filename() : file_name_for(draft.name))));
}

bool Document::save_as(const std::string& name, std::string_view language_code) {
    const Path folder = has_own_file() ? file_.parent_path() : store_->folders().user_tracks();
    const Path target = unused_path(folder / file_name_for(name));
    // Two tracks of one name could not be told apart, so a plain copy takes its file's number.
    const std::string stem = shown(target.stem());
    const bool is_copy = name == draft.name && target.filename() != file_name_for(name);
    const std::string number = is_copy ? ' ' + stem.substr(stem.rfind('-') + 1) : "";
    for (auto& [code, translation] : draft.name_translations) {
        if (code == language_code && name != draft.name) {
            translation = name;
        } else if (!translation.empty()) {
            translation += number;
        }
    }
    draft.name = name + number;
    commit();
    return write_to(target);
}

bool Document::write_to(const Path& target) {
    commit();
    TrackDraft written = draft;
    if (is_shipped()) {
        // The schema's path is relative, and would be wrong from the user's folder.
        written.unknown_keys.erase("$schema");
    }
    if (has_outdated_run(written)) {
        written.author_run.clear();
    }
    if (!store_->write(target, track_text(written) + '\n')) {
        return false;
    }
    saved_ = written;
    history_.amend(std::move(written));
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
        kept_safely_ = draft_file_->write({draft, file_, base_});
    } else {
        draft_file_->remove();
    }
}

bool Document::flush_draft() {
    // A draft that could not be stored is not retried by each autosave, so force a retry.
    if (!kept_safely_ && changed()) {
        kept_ = saved_;
    }
    keep_draft();
    return kept_safely_ || !changed();
}

void Document::discard() {
    draft = kept_ = saved_;
    base_ = track_text(saved_);
    draft_file_->remove();
}

} // namespace rally86
