#include "files/formats/author_run.hpp"
#include "games/editor/editor_screen.hpp"
#include "race/session/replaying.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

SharedTrack EditorScreen::testable_track() {
    end_stroke();
    document_.keep_draft();
    SharedTrack track = view_.checked(document_.draft).track;
    if (!track) {
        context().refuse("editor.mend_first");
    }
    return track;
}

void EditorScreen::drive(Company company) {
    if (const SharedTrack track = testable_track()) {
        context().open(
            test_drive_(context(), track, company, [this](const Replay& run) { offer_run(run); }));
    }
}

void EditorScreen::offer_run(const Replay& run) {
    if (!run.setup.solo() || run.setup.game != Game::track ||
        count_of(run.turns) > longest_author_run) {
        return;
    }
    const Ticks time = outcome_of(run).elapsed();
    const std::optional<Replay> old = author_run_of(run.setup.track);
    if (old && old->setup.goal == run.setup.goal && outcome_of(*old).elapsed() <= time) {
        return;
    }
    const auto keep = [this, text = author_run_text(run)] {
        document_.draft.author_run = text;
        document_.commit();
    };
    open<SuddenDialog>(
        Message{"editor.run.title"},
        MenuItems{{Message{"editor.run.keep"}, keep}, {Message{"editor.run.drop"}, [] {}}},
        Message{"editor.run", time_text(time)});
}

void EditorScreen::let_computer_drive() {
    if (const SharedTrack track = testable_track()) {
        view_.show_survey(document_.draft, survey_of(track));
        context().play(Cue::choose);
    }
}

} // namespace rally86
