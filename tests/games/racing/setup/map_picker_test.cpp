#include "drivers/survey.hpp"
#include "files/saving.hpp"
#include "games/racing/flow/flows.hpp"
#include "games/racing/setup/map_picker.hpp"
#include "support/session.hpp"
#include "track/checks/checks.hpp"

#include <thread>

namespace rally86 {

namespace {

TrackDraft oval_with_every_feature() {
    return oval_with({{{6, 1}, U'~'},
                      {{8, 1}, U'_'},
                      {{10, 1}, U'!'},
                      {{12, 1}, U'='},
                      {{14, 1}, U'>'},
                      {{16, 9}, U'A'},
                      {{12, 9}, U'A'}});
}

void pick_among_maps(Session& session, const TrackDraft& draft) {
    const Path file = session.sandbox().folders().user_tracks() / "mine.json";
    write_file(file, track_text(draft));
    session.context().tracks.refresh();
    session.context().open(std::make_shared<MapPicker>(
        session.context(), Game::track, Rules::modern, default_speed,
        MapChoice{MapChoice::Kind::file, std::filesystem::canonical(file)},
        [](const MapChoice& /*map*/) {}));
    session.wait(2);
}

} // namespace

TEST_CASE("the picker shows a map's description and its kinds of cell, in both languages") {
    TrackDraft draft = oval_with_every_feature();
    draft.description = "Mind the gap.";
    draft.description_translations = {{"ru", "Осторожно, яма."}};
    Session english;
    pick_among_maps(english, draft);
    CHECK_SHOWS(english, "Mind the gap.");
    CHECK_SHOWS(english, "Dash pad");
    Session in_russian{russian()};
    pick_among_maps(in_russian, draft);
    CHECK_SHOWS(in_russian, "Осторожно, яма.");
    CHECK_SHOWS(in_russian, in_russian.text("cell.tunnel"));
}

TEST_CASE("the picker shortens a long description, and shows the difficulty once it is known") {
    TrackDraft draft = draft_of(oval);
    for (int word = 0; word < 99; ++word) {
        draft.description += "round and ";
    }
    Session session;
    pick_among_maps(session, draft);
    CHECK_SHOWS(session, "…");
    CHECK_FALSE(session.shows("Mud"));
    for (int look = 0; look < 6000 && !session.shows("Difficulty"); ++look) {
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    const std::string screen = session.screen();
    const std::u32string signs = decode(screen.substr(screen.find("Difficulty"), 40));
    CHECK(std::ranges::count(signs, U'●') == survey_of(check_track(draft).track).difficulty);
}

TEST_CASE("the pause says what the map's cells do, in both languages") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        const Match match{
            .setup = {.game = Game::track, .track = check_track(oval_with_every_feature()).track}};
        session.context().open(race_at_home(session.context(), Series{match}));
        session.wait(1);
        CHECK_FALSE(session.shows(session.text("cell.mud.help")));
        session.press(Key::escape);
        CHECK_SHOWS(session, session.text("cell.mud.help"));
        CHECK_SHOWS(session, session.text("pause.leave_race"));
    }
}

} // namespace rally86
