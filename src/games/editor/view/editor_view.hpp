#pragma once

#include "drivers/survey.hpp"
#include "games/editor/model/document.hpp"
#include "games/editor/model/live_check.hpp"
#include "games/editor/model/picks.hpp"
#include "games/editor/model/selection.hpp"
#include "games/editor/model/viewport.hpp"
#include "screen/context.hpp"

namespace rally86 {

/// The editor's state, apart from the map itself.
struct EditorState {
    Toolbox tools;
    Point cursor;
    Selection selection;
    Viewport viewport;
    /// What the mouse points at in the bar.
    std::optional<Pick> hovered;
};

/// Checks the track whenever it changes, and draws it with what the check has found.
class EditorView {
public:
    const CheckedTrack& checked(const TrackDraft& draft) { return check_.check_now(draft); }

    /// Shows how the computer fared on a draft, for as long as that stays as it is.
    void show_survey(const TrackDraft& draft, Survey survey) {
        surveyed_ = {draft, std::move(survey)};
    }
    void hide_survey() { surveyed_.reset(); }
    /// The survey that is showing, or null.
    const Survey* survey_for(const TrackDraft& draft) const {
        return surveyed_ && surveyed_->draft == draft ? &surveyed_->survey : nullptr;
    }

    /// `marked` are the cells that the tool is about to change.
    void draw(Canvas& canvas, const Document& document, const EditorState& state,
              const CellSet& marked, const Context& context) const;

private:
    /// All that the picture of the map depends on.
    struct PictureKey {
        TrackDraft draft;
        SharedTrack track;
        Look look = Look::plain;
        Language language = english();

        bool operator==(const PictureKey&) const = default;
    };

    struct Surveyed {
        TrackDraft draft;
        Survey survey;
    };

    void draw_picture(Canvas& canvas, Point origin, PictureKey key) const;

    mutable LiveCheck check_;
    mutable std::optional<PictureKey> picture_key_;
    mutable Canvas picture_;
    std::optional<Surveyed> surveyed_;
};

} // namespace rally86
