#include "drivers/simulation.hpp"
#include "files/formats/author_run.hpp"
#include "files/formats/replay_file.hpp"
#include "files/store/records.hpp"
#include "games/racing/flow/flows.hpp"
#include "games/racing/storage/archive.hpp"
#include "race/session/medals.hpp"
#include "race/session/replaying.hpp"
#include "support/maps.hpp"
#include "support/pilot.hpp"
#include "track/fingerprint.hpp"
#include "track/generate/generator.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

Replay run_by(Level level, const RaceSetup& setup) {
    RaceSession session = computer_session(setup, {{level, Level::easy, Level::easy, Level::easy}});
    session.record({});
    session.run_to_end();
    return session.recording();
}

} // namespace

TEST_CASE(
    "platinum is within the best driver's reach on every circuit, and under the shortest way") {
    for (const SharedTrack& track : shipped(Game::track)) {
        const RaceSetup setup{
            .game = Game::track, .track = track, .goal = track->draft.laps, .cars = 1};
        const auto limits = medal_times(setup);
        CHECK_MESSAGE(medal_for(simulate(setup, {{Level::hard}}).elapsed(), limits) ==
                          Medal::platinum,
                      track->draft.name);
        CHECK(limits[Medal::platinum] <
              setup.goal * track->circuit->lap_length() * turn_ticks(setup.speed));
    }
    CHECK(time_text(medal_times(on_first_circuit(5, 1))[Medal::gold]) == "0:59.00");
}

TEST_CASE("any replay can be raced as a ghost, and its map kept") {
    const SharedTrack track = track_of(oval);
    for (const RaceSetup& setup :
         {RaceSetup{.game = Game::track, .track = track, .speed = 9, .goal = 2, .cars = 1},
          {.game = Game::track,
           .rules = Rules::party,
           .track = track,
           .speed = 9,
           .goal = 2,
           .cars = 4},
          {.rules = Rules::classic, .speed = 9, .goal = 2},
          {.speed = 9, .goal = 3, .head_start = {{1, 1}}}}) {
        Session session;
        session.context().open(watch_replay(session.context(), run_by(Level::easy, setup)));
        session.press(Key::tab);
        session.choose("Race this run");
        CHECK_SHOWS(session, "ghost +0.00");
        session.press(Key::r);
        drive_on_screen(session);
        CHECK(load_replay(stored_replays(session.context().store).at(0).path).setup.seed ==
              setup.seed);
        CHECK_SHOWS(session, "You have beaten the run!");
        CHECK_SHOWS(session, "To the ghost ★ -");
        // Only a modern run on a circuit is a time trial too.
        CHECK(load_all_records(session.context().store).size() == (setup.solo() ? 1 : 0));
        session.choose("Back");
        session.press(Key::tab);
        REQUIRE(session.shows("Keep this map") == (setup.track != nullptr));
        if (setup.track) {
            session.choose("Keep this map");
            CHECK(load_track(track_files_in(session.sandbox().folders().user_tracks()).at(0))
                      .draft->rows == track->draft.rows);
        }
    }
}

TEST_CASE("a track's own run is offered, unless its cells have changed or it is damaged") {
    const Replay run =
        run_by(Level::easy,
               {.game = Game::track, .track = track_of(oval), .speed = 9, .goal = 2, .cars = 1});
    TrackDraft draft = draft_of(oval);
    draft.author_run = author_run_text(run);
    const auto [track, problems] = check_reading(parse_track(track_text(draft)));
    CHECK(codes_of(problems) == "");
    CHECK(trace_of(sure(author_run_of(track))) == trace_of(run));
    CHECK_FALSE(mentions(replay_text({{.game = Game::track, .track = track}}), "cells"));

    TrackDraft changed = oval_with({{{10, 1}, U'+'}});
    changed.author_run = draft.author_run;
    TrackDraft cut_short = draft;
    cut_short.author_run =
        author_run_text({run.setup, {}, {run.turns.begin(), run.turns.end() - 1}});
    for (const TrackDraft& faulty : {changed, cut_short}) {
        const CheckedTrack checked = check_reading(parse_track(track_text(faulty)));
        CHECK(codes_of(checked.problems) == "bad_run");
        CHECK_FALSE(author_run_of(checked.track));
    }
    TrackDraft old = draft_of(oval);
    old.unknown_keys["run"] = R"("mine")";
    CHECK(parse_track(track_text(old)).draft == old);

    Session session;
    session.sandbox().write("data/rally86/tracks/own.json", track_text(draft));
    session.open("trial");
    session.choose("Map", Key::left);
    CHECK_SHOWS(session, "Race the author " + time_text(outcome_of(run).elapsed()));
    session.choose("Race the author");
    drive_on_screen(session);
    CHECK_SHOWS(session, "You have beaten the run!");
}

TEST_CASE("a date gives the same circuit for ever") {
    CHECK(fingerprint(*daily_circuit({2027, 1, 1})) == "3f4e6d17cd92f187");
    CHECK(fingerprint(*daily_circuit({2027, 1, 2})) == "b713876820f90965");
    CHECK(fingerprint(*daily_circuit({2028, 2, 29})) == "8ed6b6e5bc7daeb5");
}

TEST_CASE("the day's best time is copied as a line of text, and tomorrow has none") {
    Session session;
    std::string clipboard;
    session.context().clipboard.write = [&clipboard](const std::string& text) { clipboard = text; };
    session.context().today = [] { return Date{2027, 1, 2}; };
    session.open("daily");
    session.choose("Copy the result");
    CHECK_SHOWS(session, "Finish a run first");
    session.choose("Start");
    drive_on_screen(session);
    session.choose("Copy the result");
    const Ticks time = load_all_records(session.context().store).at(0).records.at(0).value;
    CHECK(clipboard == "Rally & Track, circuit of 2027-01-02: " + time_text(time) + " ◆ Platinum");
    session.context().today = [] { return Date{2027, 1, 3}; };
    session.choose("Change the set-up");
    CHECK_SHOWS(session, "2027-01-03");
    CHECK_FALSE(session.shows("Record"));
}

TEST_CASE("a record that was set in one language is shown in another") {
    Session session{russian()};
    open_race(session, {.setup = on_first_circuit(1, 1)});
    drive_on_screen(session);
    CHECK_SHOWS(session, "Игрок 1");
    // The first release stored these two in the language of the day.
    add_record(session.context().store,
               {"trial/modern/0123456789abcdef/5/5", Best::lowest, "Улитка"}, {"Игрок 2", 9000});
    session.restart();
    session.context().settings.language = english();
    session.open("records");
    CHECK_SHOWS(session, "Trial Oval");
    CHECK_SHOWS(session, "1 Player 1");
    session.press(Key::down);
    CHECK_SHOWS(session, "Trial Snail");
    CHECK_SHOWS(session, "1 Player 2");
}

} // namespace rally86
