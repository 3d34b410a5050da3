#include "core/text.hpp"
#include "drivers/simulation.hpp"
#include "files/formats/replay_file.hpp"
#include "files/json.hpp"
#include "race/session/lead_history.hpp"
#include "race/session/replaying.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

RaceSetup round_the_oval(int cars) {
    return {.game = Game::track, .track = track_of(oval), .goal = 2, .cars = cars};
}

} // namespace

TEST_CASE("a turn is as long with three or four cars as with two") {
    for (const int cars : {2, 3, 4}) {
        Race race{round_the_oval(cars)};
        drive(race, 10, "");
        CHECK(race.elapsed() == 10 * turn_ticks(default_speed));
    }
}

TEST_CASE("a duel ends at the win, but more cars have a while to finish") {
    const PerCar<Level> levels{{Level::nine, Level::eight, Level::seven}};
    const Race duel = simulate(round_the_oval(2), levels);
    CHECK(duel.finish_time(sure(duel.winner())) == duel.elapsed());

    const Race three = simulate(round_the_oval(3), levels);
    const std::vector<CarId> order = three.standings();
    CHECK(three.winner() == order[0]);
    CHECK(sure(three.finish_time(order[0])) < sure(three.finish_time(order[2])));
    CHECK(three.finish_time(order[2]) == three.elapsed());

    RaceSession parked = computer_session(round_the_oval(3), levels);
    parked.set_source(CarId::third, stand_still);
    parked.run_to_end();
    const Race& race = parked.race();
    CHECK(race.elapsed() - sure(race.finish_time(sure(race.winner()))) ==
          LapMode::run_out_turns * turn_ticks(default_speed));
    CHECK(race.standings().back() == CarId::third);
}

TEST_CASE("a replay of four cars has a string for each, and its trace four numbers") {
    const Replay replay = read_replay(parse_json(R"({"game": "rally", "revision": 2, "cars": 4,
        "help": ["none", "No_Crashes"], "pads": [[1, "R", "L", "D", "D"]]})"));
    CHECK(replay.setup.assists[CarId::second] == Assist::no_crashes);
    const std::string trace = trace_of(replay);
    CHECK(std::ranges::count(split_lines(trace).front(), ' ') == 16);

    const auto fault = [](const char* text) {
        return failure_of([=] { read_replay(parse_json(text)); });
    };
    CHECK(mentions(fault(R"({"game": "rally", "revision": 2, "cars": 3, "pads": [[1, "", ""]]})"),
                   "Entry 1"));
    CHECK(mentions(fault(R"({"game": "rally", "cars": 3, "pads": []})"), "revision"));
    CHECK(mentions(
        fault(R"({"game": "rally", "rules": "classic", "revision": 2, "cars": 3, "pads": []})"),
        "from 1 to 2"));
}

TEST_CASE("the history counts a change of lead only when the new leader is clear") {
    Race race{round_the_oval(2)};
    LeadHistory history;
    const auto hold = [&](int turns, const char* first, const char* second) {
        for (; turns > 0; --turns) {
            drive(race, 1, first, second);
            history.observe(race);
        }
    };
    hold(4, "U", "");
    hold(5, "R", "");
    hold(5, "", "U");
    hold(4, "", "R");
    CHECK(history.leads().at(8).car == CarId::first);
    CHECK(history.changes() == 0);
    hold(8, "", "R");
    CHECK(history.changes() == 1);
    CHECK(history.leads().back().car == CarId::second);
}

} // namespace rally86
