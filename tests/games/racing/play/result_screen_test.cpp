#include "core/text.hpp"
#include "files/formats/replay_file.hpp"
#include "games/racing/play/race_screen.hpp"
#include "games/racing/storage/archive.hpp"
#include "race/session/replaying.hpp"
#include "support/pilot.hpp"

namespace rally86 {

TEST_CASE("a parked car did not finish, in the table and in the top row") {
    for (const Language& language : built_in_languages()) {
        for (const int cars : {2, 4}) {
            Session session{language};
            open_race(session,
                      {.setup = on_first_circuit(1, cars),
                       .entrants = {{Seat::first, Level::hard, Level::hard, Seat::fourth}}});
            session.wait_for(session.text("result.to_title"));
            CHECK_SHOWS(session, session.text("result.did_not_finish"));
            CHECK(mentions(session.top_row(), session.text("race.did_not_finish")));
            CHECK_FALSE(session.shows("≈"));
        }
    }
}

TEST_CASE("the top row has room to say that a car did not finish in a race with no boost") {
    for (const int cars : {3, 4}) {
        Session session{russian()};
        RaceSetup setup = on_first_circuit(1, cars);
        setup.house.boost = false;
        open_race(session, {.setup = setup,
                            .entrants = {{Seat::first, Level::hard, Level::hard, Seat::fourth}}});
        session.wait_for(session.text("result.to_title"));
        CHECK(mentions(session.top_row(), session.text("race.did_not_finish")));
    }
}

TEST_CASE("the longest name is whole in the table of a result") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        session.context().settings.names[Seat::first] = "Александрина";
        open_race(session, {.setup = on_first_circuit(1, 4),
                            .entrants = {{Seat::first, Level::hard, Level::hard, Level::hard}}});
        session.wait_for(session.text("result.to_title"));
        CHECK_SHOWS(session, "4 $ Александрина " + session.text("result.did_not_finish"));
        CHECK_FALSE(mentions(session.screen().substr(session.top_row().size()), "…"));
    }
}

TEST_CASE("parked cars share a place in the top row while the race is on") {
    Session session;
    open_race(session, {.setup = on_first_circuit(3, 3),
                        .entrants = {{Seat::first, Seat::second, Level::hard}}});
    session.wait_for("0:03");
    CHECK(mentions(session.top_row(), "2nd"));
    CHECK_FALSE(mentions(session.top_row(), "3rd"));
}

TEST_CASE("the winner over a parked car has a time and no margin") {
    Session session;
    open_race(session, {.setup = on_first_circuit(1, 2), .entrants = {{Seat::first, Level::hard}}});
    session.wait_for("wins in 0:");
    CHECK_FALSE(session.shows("wins by"));
}

TEST_CASE("a gap that is an estimate is marked, and is the same wherever it shows") {
    Session session;
    open_race(session, {.setup = on_first_circuit(1, 2), .entrants = {{Level::easy, Level::hard}}});
    session.wait_for("wins by about ");
    const std::string screen = session.screen();
    const std::string rest = screen.substr(screen.find("about ") + 6);
    const std::string seconds = rest.substr(0, rest.find(' '));
    CHECK_SHOWS(session, "≈ +" + seconds + ' ');
    CHECK(mentions(session.top_row(), '+' + seconds + ' '));
}

TEST_CASE("once every person has finished, the rest of the race is played at once") {
    Session session;
    open_race(session, {.setup = on_first_circuit(3, 3),
                        .entrants = {{Seat::first, Level::easy, Level::easy}}});
    const auto& screen = dynamic_cast<const RaceScreen&>(session.app().top());
    const Ticks waited = drive_on_screen(session);
    const Race& race = screen.race();
    REQUIRE(race.winner() == CarId::first);
    CHECK(race.elapsed() > sure(race.finish_time(CarId::first)) + 2 * ticks_per_second);
    CHECK(waited < sure(race.finish_time(CarId::first)) + ticks_per_second / 2);
    const Replay replay = load_replay(stored_replays(session.context().store).at(0).path);
    CHECK(outcome_of(replay) == race);
}

TEST_CASE("a replay keeps the mark of a stand-in, in the list and at its end") {
    Session session;
    Replay replay = computer_race(on_first_circuit(1, 2));
    replay.names = {{"Anna", "Anna"}};
    replay.stand_ins[sure(outcome_of(replay).winner())] = true;
    save_recent(session.context().store, replay);
    session.open("replays");
    session.wait(2);
    CHECK_SHOWS(session, "Bot: Anna");
    session.press({Key::enter, Key::end});
    CHECK_SHOWS(session, "Bot: Anna wins");
}

} // namespace rally86
