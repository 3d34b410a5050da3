#include "games/racing/play/race_screen.hpp"
#include "games/racing/series/packs.hpp"
#include "games/racing/series/saved_series.hpp"
#include "games/racing/series/winnings.hpp"
#include "support/pilot.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

constexpr const char* three_races = R"({"name": "Tour", "races": [
    {"track": "1", "rivals": [1], "speed": 9}, {"track": "1", "rivals": [1, 2, 3], "rules": "party", "speed": 9},
    {"track": "1", "rivals": [1, 2, 3], "speed": 9}]})";

Series championship_with(const SharedPack& pack, const std::vector<std::vector<CarId>>& results,
                         int restarts = 0) {
    Progress progress{.restarts = restarts};
    for (const std::vector<CarId>& standings : results) {
        progress.legs.push_back({Game::track, {}, "Map", {}, standings});
    }
    return {Event::championship,
            {.setup = {.cars = 2},
             .entrants = {{Seat::first, Level::one, Level::two, Level::three}},
             .pack = pack},
            progress};
}

/// From the title to the set-up of the last pack.
void open_own_pack(Session& session) {
    session.open("career");
    session.press({Key::end, Key::enter});
}

} // namespace

TEST_CASE("a pack's last rivals take the cars that people leave free, and nobody races alone") {
    using enum CarId;
    Session session;
    const SharedPack pack =
        own_pack(session, "tour", R"({"races": [{"track": "Oval", "rivals": [3, 4, 5], "laps": 2},
        {"track": "Oval", "rules": "classic", "rivals": 6}, "Metro"]})");
    const auto race = [&](int people, int number) {
        const Match chosen{.setup = {.rules = Rules::party,
                                     .speed = 2,
                                     .cars = people,
                                     .assists = {{Assist::no_crashes}}},
                           .pack = pack};
        const std::vector<Leg> legs(static_cast<std::size_t>(number - 1),
                                    Leg{Game::track, {}, "Map", {}, {first, second}});
        return Series{Event::championship, chosen, {legs}}.next(session.context()).match();
    };
    using Entrants = PerCar<Entrant>;
    CHECK(race(1, 1).entrants == Entrants{{Seat::first, Level::three, Level::four, Level::five}});
    CHECK(race(3, 1).entrants == Entrants{{Seat::first, Seat::second, Seat::third, Level::five}});
    CHECK(race(4, 1).setup.cars == 4);
    CHECK(race(1, 1).setup.goal == 2);
    CHECK(race(1, 1).setup.speed == 2);
    CHECK(race(1, 1).setup.rules == Rules::party);
    CHECK(race(1, 2).setup.rules == Rules::classic);
    CHECK(race(1, 2).setup.assists == PerCar<Assist>{});
    CHECK(race(1, 2).entrants == Entrants{{Seat::first, Level::six, Level::four, Level::five}});
    CHECK(race(3, 2).setup.rules == Rules::modern);
    CHECK(race(1, 3).setup.game == Game::rally);
    CHECK(race(1, 3).entrants[second] == Entrant{MyMatch{}});
    CHECK(race(2, 3).setup.cars == 2);
}

TEST_CASE(
    "places bring 10, 6, 3 and 1 points, and a tie goes to more wins and then to the later race") {
    using enum CarId;
    Session session;
    drop_oval(session, "tour/1.json");
    const SharedPack pack = own_pack(session, "tour", three_races);
    const Series two_run =
        championship_with(pack, {{first, second}, {second, first, fourth, third}});
    CHECK(two_run.points(first) == 16);
    CHECK(two_run.points(fourth) == 3);
    CHECK(two_run.points(third) == 1);
    CHECK(two_run.table() == std::vector{second, first, fourth, third});
    CHECK_FALSE(two_run.champion());
    const Series over = championship_with(
        pack, {{first, second}, {third, second, fourth, first}, {third, fourth, second, first}});
    CHECK(over.table() == std::vector{third, second, first, fourth});
    CHECK(over.champion() == third);
    CHECK(sure(podium_place(over)).metal == Medal::bronze);
}

TEST_CASE("the best trophy is kept: the better metal, and then the fewer restarts") {
    using enum CarId;
    Session session;
    drop_oval(session, "tour/1.json");
    const SharedPack pack = own_pack(session, "tour", three_races);
    const auto trophy_after = [&](const std::vector<CarId>& each_race, int restarts) {
        add_winnings(championship_with(pack, {each_race, each_race, each_race}, restarts),
                     session.context());
        return load_winnings(session.context().store).trophy_of(pack->id);
    };
    CHECK_FALSE(trophy_after({second, first}, 0));
    CHECK(trophy_after({third, first, second, fourth}, 0) == Trophy{Medal::silver, 0});
    CHECK(load_winnings(session.context().store).rivals_beaten ==
          std::set{Level::one, Level::three});
    CHECK(trophy_after({first, second}, 4) == Trophy{Medal::gold, 4});
    CHECK(trophy_after({first, second}, 2) == Trophy{Medal::gold, 2});
    CHECK(trophy_after({third, first, second, fourth}, 0) == Trophy{Medal::gold, 2});
}

TEST_CASE(
    "a kill at any stage of a championship loses at most the race in progress, which counts") {
    Session session;
    drop_oval(session, "tour/1.json");
    own_pack(session, "tour", three_races);
    const auto come_back = [&session] {
        session.kill_and_restart();
        open_own_pack(session);
    };
    open_own_pack(session);
    session.press({Key::enter, Key::enter});
    drive_on_screen(session);
    CHECK_SHOWS(session, "Tortoise ★");

    come_back(); // From the result.
    session.choose("Continue: race 2");
    CHECK_SHOWS(session, "Player 1 10");
    CHECK_FALSE(session.shows("started again"));
    come_back(); // From the standings.
    session.press({Key::enter, Key::enter});
    session.wait(3 * ticks_per_second);
    come_back(); // From the race.
    session.choose("Continue: race 2");
    CHECK_SHOWS(session, "Races started again: 1");
    session.press({Key::enter, Key::escape});
    session.choose("Start again");
    drive_on_screen(session);

    // Nor does a new name or place of its folder lose it.
    const Path tracks = session.sandbox().folders().user_tracks();
    std::filesystem::rename(tracks / "tour", tracks / "tour (2)");
    come_back();
    session.choose("Continue: race 3");
    CHECK_SHOWS(session, "Races started again: 2");
    session.press(Key::enter);
    drive_on_screen(session);
    come_back();
    CHECK_FALSE(session.shows("Continue"));
    CHECK(sure(load_winnings(session.context().store).trophy_of("own/tour")).restarts == 2);
}

TEST_CASE("a rival keeps its car when a stronger one takes the place of a weaker") {
    Session session;
    const SharedPack pack = own_pack(session, "tour", R"({"races": [
        {"track": "Oval", "rivals": [3, 4]}, {"track": "Oval", "rivals": [3, 4, 5]}]})");
    const Leg leg{Game::track, {}, "Oval", {}, {all_cars.begin(), all_cars.end()}};
    const Series series{Event::championship, {.setup = {.cars = 2}, .pack = pack}, {{leg}}};
    CHECK(series.next(session.context()).match().entrants ==
          PerCar<Entrant>{{Seat::first, Seat::second, Level::five, Level::four}});
}

TEST_CASE("a rival that outlasts the others has one car throughout") {
    Session session;
    const SharedPack pack = own_pack(session, "tour", R"({"races": [
        {"track": "Oval", "rivals": [7, 8, 9]}, {"track": "Oval", "rivals": [9]}]})");
    const Leg leg{Game::track, {}, "Oval", {}, {all_cars.begin(), all_cars.end()}};
    for (const Progress& progress : {Progress{}, Progress{{leg}}}) {
        const Series series{Event::championship, {.setup = {.cars = 1}, .pack = pack}, progress};
        CHECK(series.next(session.context()).match().entrants ==
              PerCar<Entrant>{{Seat::first, Level::nine, Level::seven, Level::eight}});
    }
}

TEST_CASE("a save is offered only while it fits its pack") {
    Session session;
    drop_oval(session, "tour/1.json");
    own_pack(session, "tour", three_races);
    open_own_pack(session);
    session.press({Key::enter, Key::enter});
    drive_on_screen(session);
    const auto is_offered_with = [&session](const std::string& races) {
        own_pack(session, "tour", R"({"name": "Tour", "races": )" + races + '}');
        session.kill_and_restart();
        open_own_pack(session);
        return session.shows("Continue: race 2");
    };
    CHECK_FALSE(is_offered_with(R"(["1"])"));
    CHECK_FALSE(is_offered_with(R"(["Oval", "1"])"));
    CHECK(is_offered_with(R"(["1", "Oval"])"));

    std::filesystem::remove(session.sandbox().folders().saves() / "series.json");
    session.press(Key::enter);
    CHECK_SHOWS(session, "The saved standings have gone");
}

TEST_CASE("an entry that is no trophy sets the file aside, and is not taken for bronze") {
    for (const std::string entry : {"[1]", "{}", R"({"metal": "platinum"})"}) {
        Session session;
        const Path file =
            session.sandbox().write("data/rally86/trophies.json",
                                    R"({"format": 1, "trophies": {"own/tour": )" + entry + "}}");
        CHECK(load_winnings(session.context().store).trophies.empty());
        CHECK(exists(file.parent_path() / "trophies.json.damaged"));
    }
}

TEST_CASE("if a trophy cannot be stored, the last race can be run again") {
    Session session;
    session.sandbox().write("data/rally86/trophies.json", R"({"format": 99})");
    drop_oval(session, "tour/1.json");
    const SharedPack pack = own_pack(session, "tour", three_races);
    open_own_pack(session);
    session.press(Key::enter);
    for (int race = 0; race < 3; ++race) {
        session.press(Key::enter);
        drive_on_screen(session);
        session.press(Key::enter);
    }
    CHECK(
        sure(load_championship(session.context().store, *pack, Venue::home)).progress.legs.size() ==
        2);
}

TEST_CASE("saved results follow their drivers into other cars") {
    using enum CarId;
    Session session;
    session.context().settings.names = {{"Bob", "Anna"}};
    const SavedSeries saved{{},
                            {"person anna", "person bob"},
                            {{{Game::rally, {}, "", {{11, 4, 2}}, {first, second, third}}}}};
    const Leg leg = progress_for(saved, {}, session.context()).legs.at(0);
    CHECK(leg.standings == std::vector{second, first, third});
    CHECK(leg.scores == PerCar<int>{{4, 11, 2}});
}

TEST_CASE("the first race waits for a newcomer, and teaches one thing at a time") {
    Session session;
    session.open("career");
    session.press({Key::enter, Key::enter, Key::enter});
    session.send({KeySignal{Key::enter, true}}); // The key that chose the race is no steering.
    session.wait(10 * ticks_per_second);
    CHECK_SHOWS(session, "You are $. Drive with WASD");
    CHECK_SHOWS(session, "0:00");
    session.send({KeySignal{Key::enter, false}, KeySignal{Key::d, true}});
    session.wait_for("Hold two directions");
    session.send({KeySignal{Key::s, true}});
    session.wait_for("press Space");
    session.send({KeySignal{Key::s, false}});
    session.press(Key::space);
    session.wait_for("first to drive 2 laps");
    session.send({KeySignal{Key::d, false}, KeySignal{Key::w, true}});
    session.wait_for("A crash stops you");
}

TEST_CASE("the coach and the help name no keys to someone with a gamepad") {
    Session session;
    session.open("career");
    for (int screen = 0; screen < 3; ++screen) {
        session.press_on(0, Key::pad_south);
    }
    session.wait_for("D-pad");
    for (const Key key : {Key::pad_start, Key::pad_north}) {
        session.press_on(0, key);
    }
    CHECK_SHOWS(session, "Any face button");
    CHECK_FALSE(session.shows("WASD"));
}

TEST_CASE("the first pack is played to its podium, and the next step moves on") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        session.open("career");
        session.press({Key::enter, Key::enter});
        for (int race = 0; race < 5; ++race) {
            session.press(Key::enter);
            drive_on_screen(session);
            session.press(Key::enter);
        }
        CHECK_SHOWS(session, session.text("trophy.gold"));
        session.press({Key::enter, Key::escape});
        CHECK_SHOWS(session, language == english() ? "▶ Country Roads" : "▶ Просёлки");
        session.press({Key::escape, Key::digit6, Key::digit1});
        CHECK_SHOWS(session, session.context().text("trophies.rivals", 3, 9));
    }
}

} // namespace rally86
