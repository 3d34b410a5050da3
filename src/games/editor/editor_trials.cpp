#include "games/editor/editor_screen.hpp"

namespace rally86 {

SharedTrack EditorScreen::track_to_try() {
    lift();
    document_.keep_draft();
    SharedTrack track = view_.checked(document_.draft).track;
    if (!track) {
        context().play(Cue::refuse);
        context().notices.show_now(Message{"editor.mend_first"});
    }
    return track;
}

void EditorScreen::drive(Company company) {
    if (const SharedTrack track = track_to_try()) {
        context().open(test_drive_(context(), track, company));
    }
}

void EditorScreen::let_computer_drive() {
    if (const SharedTrack track = track_to_try()) {
        view_.show_survey(document_.draft, survey_of(track));
        context().play(Cue::choose);
    }
}

} // namespace rally86
