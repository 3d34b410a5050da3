#include "files/formats/replay_file.hpp"
#include "files/formats/track_file.hpp"
#include "files/saving.hpp"
#include "games/racing/play/race_screen.hpp"
#include "games/racing/storage/archive.hpp"
#include "games/racing/storage/race_records.hpp"
#include "race/session/replaying.hpp"
#include "support/pilot.hpp"
#include "track/checks/checks.hpp"
#include "track/fingerprint.hpp"
#include "track/generate/generator.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

TEST_CASE("the last twenty races are kept, apart from those kept for good and from the ghosts") {
    const Sandbox home;
    Store store{home.folders()};
    const Replay run = computer_race(on_first_circuit(1, 1));
    offer_ghost(store, run);
    keep_replay(store, run);
    for (Seed seed = 1; seed <= 25; ++seed) {
        save_recent(store, {{.seed = seed}});
    }
    const std::vector<StoredReplay> replays = stored_replays(store);
    REQUIRE(replays.size() == 21);
    CHECK(load_replay(replays[0].path).setup.seed == 25);
    CHECK(load_replay(replays[19].path).setup.seed == 6);
    CHECK(replays[20].kept);
    CHECK(sure(load_ghost(store, run.setup)).turns == run.turns);
}

TEST_CASE("a replay that is kept is listed once, and stays selected") {
    Session session;
    Store& store = session.context().store;
    save_recent(store, {{.seed = 1}});
    save_recent(store, {{.seed = 2}});
    session.open("replays");
    session.press({Key::k, Key::k});
    const std::vector<StoredReplay> replays = stored_replays(store);
    REQUIRE(replays.size() == 2);
    CHECK_FALSE(replays[0].kept);
    CHECK(replays[1].kept);
    CHECK(load_replay(replays[1].path).setup.seed == 2);
}

TEST_CASE("a time trial keeps the best run as its ghost, and shows the gap to it") {
    Session session;
    const RaceSetup setup = on_first_circuit(shipped(Game::track).front()->draft.laps, 1);
    session.open("trial");
    session.press(Key::enter);
    CHECK_SHOWS(session, "no ghost yet");
    drive_to_the_finish(session, setup, Level::normal);
    CHECK_SHOWS(session, "Lap 2");
    const Ticks first = outcome_of(sure(load_ghost(session.context().store, setup))).elapsed();

    session.press(Key::r);
    session.wait_for("0:01");
    session.context().settings.theme = theme_called("green");
    CHECK(session.find(U'○'));
    CHECK_SHOWS(session, "ghost +");
    session.press(Key::r);
    drive_to_the_finish(session, setup, Level::hard);
    CHECK_SHOWS(session, "Platinum ★");
    const Ticks best = outcome_of(sure(load_ghost(session.context().store, setup))).elapsed();
    CHECK(best < first);

    session.choose("Sign the record");
    session.type("../Аня");
    session.press({Key::enter, Key::r});
    drive_to_the_finish(session, setup, Level::easy);
    CHECK(outcome_of(sure(load_ghost(session.context().store, setup))).elapsed() == best);
    session.restart();
    session.open("records");
    CHECK_SHOWS(session, "1 ../Аня");
    CHECK_SHOWS(session, time_text(best));
}

TEST_CASE("a renamed map keeps its records, and an edited one does not inherit them") {
    const auto table_of = [](const TrackDraft& draft, int speed = 5) {
        return sure(record_table(
                        {.game = Game::track, .track = check_track(draft).track, .speed = speed}))
            .id;
    };
    TrackDraft renamed = draft_of(oval);
    renamed.name = "Another";
    CHECK(table_of(renamed) == table_of(draft_of(oval)));
    CHECK(table_of(renamed, 6) != table_of(renamed));
    CHECK(table_of(oval_with({{{10, 1}, U'+'}})) != table_of(renamed));
}

TEST_CASE("the records of a map's earlier layout are marked") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        const auto is_marked_with = [&session](TrackDraft draft) {
            draft.name = "My very long name for a map";
            session.sandbox().write("data/rally86/tracks/mine.json", track_text(draft));
            Store& store = session.context().store;
            if (load_all_records(store).empty()) {
                const RaceSetup setup{.game = Game::track, .track = check_track(draft).track};
                add_record(store, sure(record_table(setup)), {"Anna", 1000});
            }
            session.restart();
            session.open("records");
            return session.shows(session.text("records.earlier.mark"));
        };
        CHECK_FALSE(is_marked_with(draft_of(oval)));
        CHECK(is_marked_with(oval_with({{{10, 1}, U'+'}})));
        CHECK_FALSE(is_marked_with(draft_of(oval)));
    }
}

TEST_CASE("the circuit of the day that is shown over midnight is the one that is raced") {
    Session session;
    session.context().today = [] { return Date{2027, 1, 2}; };
    session.open("daily");
    CHECK_SHOWS(session, "2027-01-02");
    session.context().today = [] { return Date{2027, 1, 3}; };
    session.wait(1);
    CHECK_SHOWS(session, "2027-01-03");
    session.press(Key::enter);
    const auto& screen = dynamic_cast<const RaceScreen&>(session.app().top());
    CHECK(fingerprint(screen.race().track()) == fingerprint(*daily_circuit({2027, 1, 3})));
}

TEST_CASE("a ghost from a newer version is left alone, whichever part of it is newer") {
    const Replay run = computer_race(on_first_circuit(1, 1));
    for (const auto* part : {"/revision", "/format", "/track/format"}) {
        CAPTURE(part);
        const Sandbox home;
        Store store{home.folders()};
        offer_ghost(store, run);
        const Path path = home.folders().saves() / "ghosts" /
                          (fingerprint(*run.setup.track) + "-speed5-laps1.json");
        Json newer = parse_json(contents_of(path));
        newer[Json::json_pointer{part}] = 99;
        write_file(path, newer.dump());

        CHECK_FALSE(load_ghost(store, run.setup));
        offer_ghost(store, run);
        CHECK(contents_of(path) == newer.dump());
        CHECK(store.take_notices().at(0).text() == "store.newer");
    }
}

TEST_CASE("a race that is started again and left in its countdown keeps the driven recording") {
    Session session;
    const Path record = session.sandbox() / "race.json";
    open_race(session, {.record_to = record});
    session.wait_for("0:02");
    session.press(Key::escape);
    session.choose("Start again");
    session.wait(10);
    session.restart();
    CHECK(load_replay(record).turns.size() >= 20);
}

TEST_CASE(
    "the list of replays shows dates at once, and a long race's result when it is worked out") {
    Session session;
    Store& store = session.context().store;
    Replay replay{.setup = {}, .names = {{"Slow", "Slower"}}};
    replay.turns.resize(30'000);
    save_recent(store, replay);
    for (std::size_t turn = 0; turn < replay.turns.size(); turn += 2) {
        replay.turns[turn][CarId::first].action = true;
    }
    save_recent(store, replay);
    const Path newest = stored_replays(store).at(0).path;
    last_write_time(newest, last_write_time(newest) - std::chrono::hours{24 * 400});

    session.open("replays");
    CHECK(date_of(newest) < stored_replays(store).at(1).date);
    CHECK_SHOWS(session, date_of(newest).substr(0, 10) + " 000002-rally.json a very long race");
    CHECK_SHOWS(session, "Slow - Slower …");
    session.wait(2);
    CHECK_SHOWS(session, "Slow - Slower 0:0 50:00");
}

} // namespace rally86
