#include "files/formats/track_file.hpp"
#include "files/saving.hpp"
#include "games/racing/storage/race_records.hpp"
#include "support/pilot.hpp"

namespace rally86 {

TEST_CASE("the set-up is remembered, and a new map resets the goal to its own") {
    Session session;
    session.press({Key::digit1, Key::digit7});
    session.choose("Laps", Key::right);
    session.restart();
    session.press({Key::digit1});
    CHECK_SHOWS(session, "Speed 7");
    const auto laps = [](const SharedTrack& track, int more) {
        return "Laps " + std::to_string(track->draft.laps + more);
    };
    CHECK_SHOWS(session, laps(shipped(Game::track)[0], 1));
    session.choose("Map", Key::right);
    CHECK_SHOWS(session, laps(shipped(Game::track)[1], 0));
}

TEST_CASE("a head start is in points, and sets no record") {
    Session session;
    session.press(Key::enter);
    session.choose("Driver of $");
    session.choose("Head start", Key::right);
    session.press({Key::right, Key::right, Key::escape});
    session.choose("Start");
    CHECK_SHOWS(session, " 3/21");
    CHECK_FALSE(record_table({.head_start = {{3, 0}}}));
}

TEST_CASE("a dropped file shows within a second, and a race keeps its map until the rematch") {
    Session session;
    session.press(Key::digit1);
    session.choose("Map");
    TrackDraft draft = draft_of(oval);
    draft.labels = {{{6, 4}, "BEFORE"}};
    const Path file = session.sandbox().folders().user_tracks() / "mine.json";
    write_file(file, track_text(draft));
    session.sandbox().write("data/rally86/tracks/wrong.json", R"({"map": ["$Ж"],})");
    session.wait(ticks_per_second);
    session.choose("wrong");
    CHECK_SHOWS(session, "A trailing comma");
    session.choose("mine");
    session.choose("Start");
    draft.labels = {{{6, 4}, "AFTERWARDS"}};
    write_file(file, track_text(draft));
    session.wait(5 * ticks_per_second);
    CHECK_SHOWS(session, "BEFORE");
    session.press(Key::escape);
    session.choose("Start again");
    session.wait_for_countdown();
    CHECK_SHOWS(session, "AFTERWARDS");
}

TEST_CASE("of 500 files, the picker checks only those in view") {
    Session session;
    const std::string text = track_text(draft_of(oval));
    for (int number = 0; number < 500; ++number) {
        session.sandbox().write("data/rally86/tracks/" + std::to_string(number) + ".json", text);
    }
    session.press(Key::digit1);
    session.choose("Map");
    CHECK(session.context().tracks.entries().size() == 528);
    CHECK(std::ranges::count_if(session.context().tracks.entries(), &TrackEntry::is_checked) < 25);
}

} // namespace rally86
