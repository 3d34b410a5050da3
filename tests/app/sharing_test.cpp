#include "files/formats/replay_file.hpp"
#include "games/racing/storage/archive.hpp"
#include "screen/widgets/help_screen.hpp"
#include "support/pilot.hpp"

namespace rally86 {

TEST_CASE("without a network or a way to quit, neither is offered") {
    Session session;
    CHECK_SHOWS(session, "5 Over a network");
    CHECK(!session.shows("Files"));

    session.move_to_browser();
    CHECK_SHOWS(session, "5 Files");
    CHECK_SHOWS(session, "9 Options");
    session.press({Key::h, Key::j, Key::escape});
    CHECK_SHOWS(session, "9 Options");
    for (const char* words : {"network", "Quit", "quit"}) {
        CHECK(!session.shows(words));
    }

    const RaceSetup setup = on_first_circuit(1, 1);
    open_race(session, {.setup = setup});
    drive_to_the_finish(session, setup);
    session.wait_for("Watch the replay");
    CHECK(!session.shows(session.text("result.quit")));
}

TEST_CASE("the page of files reaches the exchange, and no screen shows a path, in both languages") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        session.move_to_browser();
        keep_replay(session.context().store, computer_race(on_first_circuit(1, 2)));
        const auto shows_no_path = [&session] {
            return !session.shows(shown(session.sandbox().root().filename()));
        };

        session.open("files");
        session.press({Key::digit1, Key::digit6});
        CHECK(session.exchanged().files_asked_for == 1);
        CHECK(session.exchanged().copies_of_all_data == 1);
        for (const Key list : {Key::digit2, Key::digit3, Key::digit4, Key::digit5}) {
            session.press(list);
            CHECK_MESSAGE(shows_no_path(), session.last_screen());
            session.press(Key::escape);
        }
        session.press(Key::escape);
        session.open("career");
        CHECK_MESSAGE(shows_no_path(), session.last_screen());
        session.press(Key::escape);
        session.open("options");
        session.choose(session.text("options.drop_ins"));
        CHECK_MESSAGE(shows_no_path(), session.last_screen());
        session.press({Key::escape, Key::escape});
        session.open("track");
        session.choose(session.text("setup.map"));
        CHECK_SHOWS(session, "Tab " + session.text("keys.share"));
    }
}

TEST_CASE("with a file exchange, no help speaks of a command or of a folder to fill") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        session.move_to_browser();
        for (const char* topic : {"options", "maps", "championship", "replay", "drop_ins"}) {
            session.context().open(
                std::make_shared<HelpScreen>(session.context(), Help{topic}, Shortcuts{}));
            session.wait(1);
            for (const char* words : {"rally86", "--", "folder", "папк"}) {
                CHECK_MESSAGE(!session.shows(words), session.last_screen());
            }
            session.press(Key::escape);
        }
    }
}

TEST_CASE("a map is linked and downloaded whole, and only one's own can be deleted") {
    Session session;
    session.move_to_browser();
    TrackDraft own = draft_of(oval);
    own.name = "My ring";
    const Path file = session.context().store.folders().user_tracks() / "mine.json";
    session.context().store.write(file, track_text(own));
    session.open("files");
    session.press(Key::digit2);

    session.choose("Oval");
    CHECK(!session.shows("Delete"));
    session.choose("Copy a link");
    CHECK(parse_track(session.exchanged().linked).draft ==
          load_track(shipped_files().front()).draft);

    session.choose("My ring");
    session.choose("Download the file");
    CHECK(parse_track(session.exchanged().downloads.at("my-ring.json")).draft == own);
    session.choose("My ring");
    session.choose("Delete the map");
    session.press(Key::enter);
    CHECK(file_exists(file));
    session.choose("My ring");
    session.choose("Delete the map");
    session.choose("Delete it");
    CHECK(!file_exists(file));
}

TEST_CASE("the editor downloads an unfinished map, but makes no link of it") {
    Session session;
    session.move_to_browser();
    session.open("editor");
    session.press(Key::escape);
    session.choose("Copy a link");
    CHECK_SHOWS(session, "A link needs a map that can be raced.");
    CHECK(session.exchanged().linked.empty());
    session.press(Key::escape);
    session.choose("Download the file");
    REQUIRE(session.exchanged().downloads.size() == 1);
    CHECK(parse_track(session.exchanged().downloads.begin()->second).draft);
}

TEST_CASE("a replay is downloaded from its list and from its viewer") {
    const Replay replay = computer_race(on_first_circuit(1, 2));
    for (const bool from_viewer : {false, true}) {
        Session session;
        session.move_to_browser();
        save_recent(session.context().store, replay);
        session.open("replays");
        if (from_viewer) {
            session.press({Key::enter, Key::tab});
            session.choose("Download the file");
        } else {
            session.press(Key::tab);
        }
        CHECK(session.exchanged().downloads.at("oval-replay.json") == replay_text(replay));
    }
}

} // namespace rally86
