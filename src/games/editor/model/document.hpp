#pragma once

#include "core/history.hpp"
#include "files/formats/track_file.hpp"
#include "files/store/store.hpp"
#include "games/editor/model/drafts.hpp"

namespace rally86 {

/// The track being edited, with its undo history, its file, and a draft that outlives a kill.
class Document {
public:
    /// Begins from a track as it is saved in `file`, or as it is new if there is no file yet.
    Document(Store& store, const TrackDraft& saved, Path file = {});

    /// A file, which need not exist yet, with any unsaved work on it. Without such work, it throws
    /// a `Failure` if saving the file again would lose anything.
    static Document open(Store& store, const Path& file);
    /// A track that has no file yet, and so is unsaved from the start.
    static Document unsaved(Store& store, const TrackDraft& draft);
    /// Resumes unsaved work, whatever has become of its file.
    static Document resume(Store& store, const WaitingDraft& waiting);
    /// The most recent unsaved work, or else a blank circuit.
    static Document latest(Store& store);

    /// The track as it stands, to look at and to change. `commit` makes the changes one step.
    TrackDraft draft;

    void commit();
    /// Undoes or redoes, and says whether there was a step to take.
    bool go(HistoryStep step);

    bool changed() const { return draft != saved_; }
    /// True if unsaved work has come back. Undo gives the file as it is.
    bool restored() const { return restored_; }
    /// The file, or an empty path.
    const Path& file() const { return file_; }
    bool changed_on_disk() const;
    /// True if the track has had an author's run that a save would not write.
    bool saving_drops_run() const;

    /// Saves the track, finished or not. A new or a shipped one goes into the user's folder,
    /// where a new file is named after its track. Says whether that worked.
    bool save();
    /// Renames the track and saves it in a new file of that name, beside its old one if that is the
    /// user's own. No file is replaced. The name's translations stay, except the one in the
    /// language in which a new name was typed.
    bool save_as(const std::string& name, std::string_view language_code);
    /// Stores the unsaved work, if that is not done already.
    void keep_draft();
    /// The same, but retries a write that has failed. Returns whether the work is safe.
    bool flush_draft();
    /// Gives up the unsaved work.
    void discard();

private:
    bool is_shipped() const;
    bool has_own_file() const { return !file_.empty() && !is_shipped(); }
    bool write_to(const Path& target);

    Store* store_;
    Path file_;
    TrackDraft saved_;
    /// The file's text when the unsaved work began, which for a draft may be long ago.
    std::string base_;
    /// What a restart would give.
    TrackDraft kept_;
    bool kept_safely_ = true;
    std::unique_ptr<DraftFile> draft_file_;
    History<TrackDraft> history_;
    bool restored_ = false;
};

} // namespace rally86
