#include "games/racing/play/race_screen.hpp"
#include "games/racing/results/standings_view.hpp"
#include "games/racing/series/packs.hpp"
#include "games/racing/storage/unfinished.hpp"
#include "games/racing/storage/winnings.hpp"
#include "support/pilot.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

constexpr const char* three_races = R"({"name": "Tour", "races": [
    {"track": "1", "rivals": [1], "speed": 9}, {"track": "1", "rivals": [1, 2, 3], "rules": "party", "speed": 9},
    {"track": "1", "rivals": [1, 2, 3], "speed": 9}]})";

Series alone_in(const SharedPack& pack, int restarts = 0) {
    return series_for(pack, {.setup = {.cars = 1}}, {.restarts = restarts});
}

Winnings winnings_of(Session& session) {
    return load_winnings(session.context().store, session.context().tracks);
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
                                     .assists = {{Assist::no_crashes}}}};
        Series series = series_for(pack, chosen).next(session.context());
        for (int run = 1; run < number; ++run) {
            series.add_result(in_places({1, 2}), "Map");
            series = series.next(session.context());
        }
        return series.match();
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
    CHECK(race(1, 2).setup.cars == 2);
    CHECK(race(1, 2).entrants[second] == Entrant{Level::six});
    CHECK(race(3, 2).setup.rules == Rules::modern);
    CHECK(race(1, 3).setup.game == Game::rally);
    CHECK(race(1, 3).entrants[second] == Entrant{MyMatch{}});
    CHECK(race(2, 3).setup.cars == 2);
}

TEST_CASE("places bring 10, 6, 3 and 1 points, and level cars get the same") {
    Session session;
    Context& context = session.context();
    drop_oval(session, "tour/1.json");
    const Series fresh = alone_in(own_pack(session, "tour", three_races));
    const Series two_run = after_races(fresh, {{1, 2}, {2, 1, 4, 3}}, context);
    CHECK(table_of(two_run, context) == "1 Player 1 16, 1 Tortoise 16, 3 Badger 3, 4 Hedgehog 1");
    CHECK_FALSE(two_run.is_over());
    const Series over = after_races(two_run, {{2, 2, 1, 2}}, context);
    CHECK(table_of(over, context) == "1 Player 1 22, 1 Tortoise 22, 3 Hedgehog 11, 4 Badger 9");
    CHECK(podium_place(over) == 1);
}

TEST_CASE("level totals go by wins, and then by second places") {
    Session session;
    Context& context = session.context();
    session.context().settings.names = {{"A", "B", "C", "D"}};
    const Series fresh = series_for(
        own_pack(session, "tour", R"({"races": ["Oval", "Oval", "Oval", "Oval", "Oval"]})"),
        {.setup = {.cars = 4}});
    const auto table_after = [&](const std::vector<std::vector<int>>& races) {
        return table_of(after_races(fresh, races, context), context);
    };
    CHECK(table_after({{2, 1, 3, 4}, {2, 4, 3, 1}, {3, 3, 2, 1}, {3, 2, 1, 4}}) ==
          "1 D 22, 2 C 22, 3 B 20, 4 A 18");
    CHECK(table_after({{3, 2, 1, 4}, {3, 4, 1, 2}, {3, 4, 1, 2}, {3, 4, 1, 2}, {3, 2, 1, 4}}) ==
          "1 C 50, 2 D 20, 3 B 15, 4 A 15");
}

TEST_CASE("the podium has a step for everyone in the first three places") {
    Session session;
    Context& context = session.context();
    context.settings.names = {{"Anna", "Boris", "Clara", "Denis"}};
    const Series fresh =
        series_for(own_pack(session, "tour", R"({"races": ["Oval"]})"), {.setup = {.cars = 4}});
    const auto podium_after = [&](const std::vector<int>& places) {
        Canvas canvas;
        draw_standings(canvas, after_races(fresh, {places}, context), nullptr, {}, context);
        return canvas;
    };
    CHECK(canvas_shows(podium_after({1, 2, 3, 4}), "│ Boris Anna Clara │"));
    CHECK(canvas_shows(podium_after({1, 2, 3, 3}), "│ Denis Boris Anna Clara │"));
    CHECK(canvas_shows(podium_after({1, 1, 1, 1}), "│ Denis Boris Anna Clara │"));
}

TEST_CASE("the best trophy is kept: the better metal, and then the fewer restarts") {
    Session session;
    drop_oval(session, "tour/1.json");
    const SharedPack pack =
        own_pack(session, "tour", R"({"races": [{"track": "1", "rivals": [1, 2, 3]}]})");
    const auto trophy_after = [&](const std::vector<int>& places, int restarts) {
        add_winnings(after_races(alone_in(pack, restarts), {places}, session.context()),
                     in_places(places), session.context());
        return winnings_of(session).trophy_of(pack->id);
    };
    CHECK_FALSE(trophy_after({4, 1, 2, 3}, 0));
    CHECK_FALSE(trophy_after({2, 1, 2, 2}, 0));
    CHECK(trophy_after({2, 3, 1, 4}, 0) == Trophy{Medal::silver, 0});
    CHECK(winnings_of(session).rivals_beaten == std::set{Level::one, Level::three});
    CHECK(trophy_after({1, 2, 3, 4}, 4) == Trophy{Medal::gold, 4});
    CHECK(trophy_after({1, 2, 3, 4}, 2) == Trophy{Medal::gold, 2});
    CHECK(trophy_after({2, 3, 1, 4}, 0) == Trophy{Medal::gold, 2});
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
    session.press(Key::enter);
    drive_on_screen(session);
    CHECK_SHOWS(session, "Tortoise ★");
    const auto saved = [&] {
        const SharedPack pack = own_pack(session, "tour");
        return sure(unfinished_series(Event::championship, pack.get(), Venue::home,
                                      session.context())
                        .fitting)
            .progress;
    };

    come_back(); // From the result.
    CHECK_SHOWS(session, "Continue: race 2");
    CHECK(standings_of(saved()).front().points == 10);
    CHECK(saved().restarts == 0);
    session.press(Key::enter);
    session.wait(3 * ticks_per_second);
    come_back(); // From the race.
    CHECK(saved().restarts == 1);
    session.choose("Continue: race 2");
    session.press(Key::escape);
    session.choose("Restart");
    drive_on_screen(session);
    session.press(Key::enter);
    CHECK_SHOWS(session, "Races started again: 2");

    // Nor does a new name or place of its folder lose it.
    const Path tracks = session.sandbox().folders().user_tracks();
    std::filesystem::rename(tracks / "tour", tracks / "tour (2)");
    come_back(); // From the standings.
    session.choose("Continue: race 3");
    drive_on_screen(session);
    come_back();
    CHECK_FALSE(session.shows("Continue"));
    CHECK(sure(winnings_of(session).trophy_of({.name = "tour"})).restarts == 2);
}

TEST_CASE("a rival keeps its car, and one that takes another's car does not take its points") {
    Session session;
    Context& context = session.context();
    const SharedPack pack = own_pack(session, "tour", R"({"races": [
        {"track": "Oval", "rivals": [3, 4]}, {"track": "Oval", "rivals": [3, 4, 5]}]})");
    const Series series =
        after_races(series_for(pack, {.setup = {.cars = 2}}), {{3, 4, 1, 2}}, context)
            .next(context);
    CHECK(series.match().entrants ==
          PerCar<Entrant>{{Seat::first, Seat::second, Level::five, Level::four}});
    CHECK(table_of(series, context) ==
          "1 Badger 10, 2 Goat 6, 3 Player 1 3, 4 Player 2 1, 5 Fox 0");
}

TEST_CASE("a rival that outlasts the others keeps its points in another car") {
    Session session;
    const SharedPack pack = own_pack(session, "tour", R"({"races": [
        {"track": "Oval", "rivals": [7, 8, 9]}, {"track": "Oval", "rivals": [9]}]})");
    const Series series = after_races(alone_in(pack), {{4, 3, 2, 1}, {2, 1}}, session.context());
    CHECK(table_of(series, session.context()) ==
          "1 Falcon 20, 2 Player 1 7, 3 Cheetah 6, 4 Hare 3");
}

TEST_CASE("an entry that is no trophy is left out, and is not taken for bronze") {
    for (const std::string entry : {"[1]", "{}", R"({"metal": "platinum"})"}) {
        Session session;
        session.sandbox().write("data/rally86/trophies.json",
                                R"({"cups": 2, "trophies": {"own/tour": )" + entry + "}}");
        CHECK(winnings_of(session) == Winnings{.cups = 2});
    }
}

TEST_CASE("if a trophy cannot be stored, the last race can be run again") {
    Session session;
    session.sandbox().write("data/rally86/trophies.json", R"({"format": 99})");
    drop_oval(session, "tour/1.json");
    const SharedPack pack = own_pack(session, "tour", three_races);
    open_own_pack(session);
    for (int race = 0; race < 3; ++race) {
        session.press(Key::enter);
        drive_on_screen(session);
        session.press(Key::enter);
    }
    const Unfinished left =
        unfinished_series(Event::championship, pack.get(), Venue::home, session.context());
    CHECK(sure(left.fitting).progress.legs.size() == 2);
}

TEST_CASE("the first race waits for a newcomer, and teaches one thing at a time") {
    Session session;
    session.open("career");
    session.press(Key::enter);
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
    for (int press = 0; press < 2; ++press) { // The first takes a seat.
        session.press_on(0, Key::gamepad_south);
    }
    session.wait_for("D-pad");
    for (const Key key : {Key::gamepad_start, Key::gamepad_north}) {
        session.press_on(0, key);
    }
    CHECK_SHOWS(session, "Any face button");
    CHECK_FALSE(session.shows("WASD"));
}

TEST_CASE("the first pack is played to its podium, and the next step moves on") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        session.open("career");
        for (int race = 0; race < 5; ++race) {
            session.press(Key::enter);
            drive_on_screen(session);
            session.press(Key::enter);
        }
        CHECK_SHOWS(session, session.text("trophy.gold"));
        session.press(Key::enter);
        const std::string next = language == english() ? "Country Roads" : "Просёлки";
        CHECK_SHOWS(session, session.text("setup.pack") + ' ' + next);
        session.restart();
        session.open("career");
        session.choose(session.text("setup.pack"));
        CHECK_SHOWS(session, "▶ " + next);
        session.press({Key::escape, Key::escape, Key::digit6, Key::digit1});
        CHECK_SHOWS(session, session.context().text("trophies.rivals", 3, 9));
    }
}

} // namespace rally86
