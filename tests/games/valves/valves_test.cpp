#include "app/catalog.hpp"
#include "support/session.hpp"
#include "support/valves.hpp"

namespace rally86 {

namespace {

ValveBoard after(ValveBoard board, const std::vector<Point>& valves) {
    for (const Point valve : valves) {
        turn_valve(board, valve);
    }
    return board;
}

void open_valves(Session& session, const Launch& launch = {}) {
    session.context().open(catalog_entry("valves")->open(session.context(), launch));
    session.wait(1);
}

SavedValves saved_game(Session& session) {
    session.press(Key::f2);
    return sure(load_valves(session.context().store));
}

} // namespace

TEST_CASE("the solution solves random boards of every size") {
    Random random{1};
    for (const int side : valve_sizes) {
        for (int round = 0; round < 50; ++round) {
            const ValveBoard board = random_valves(side, random);
            REQUIRE_FALSE(is_solved(board));
            REQUIRE(is_solved(after(board, valves_solution(board))));
        }
    }
}

// Order does not matter and two turns cancel, so any way to solve a board holds a set of valves
// that solves it. Each of the 65,536 sets comes back from its own board, so no board has another.
TEST_CASE("the solution is the shortest for all 65,536 boards of 4×4") {
    const ValveBoard solved{{4, 4}};
    for (unsigned set = 0; set < 65'536; ++set) {
        std::vector<Point> valves;
        for (const Point valve : solved.area()) {
            valves.insert(valves.end(), set >> static_cast<unsigned>(4 * valve.y + valve.x) & 1U,
                          valve);
        }
        REQUIRE(valves_solution(after(solved, valves)) == valves);
    }
}

TEST_CASE("GAME.SAV loads as DOS saved it and as people retype it") {
    const ValveBoard board = after(ValveBoard{{4, 4}}, {{1, 0}});
    for (const std::string_view text :
         {"4\r\nXXXXYXYYYXYYYXYY9", "4\r\nXXXXYXYYYXYYYXYY 9\r\n\x1A",
          "\xEF\xBB\xBF 4\nxxxx\nyxyy\n\ty x y y\nyxyy\n\n9\n", "4\rХХХХ УХУУ ухуу YXYY\r09"}) {
        CHECK(parse_dos_save(text) == board);
    }
}

TEST_CASE("a wrong GAME.SAV gets a clear message, and leaves the saved game alone") {
    Session session;
    open_valves(session);
    const SavedValves before = saved_game(session);
    session.restart();
    for (const auto& [text, reason] : std::initializer_list<std::pair<const char*, const char*>>{
             {"3\nXXXYYYXXX3", "The size is 3"},
             {"2\nXYY2", "has 3 letters"},
             {"2\nXYYX3", "The check count is 3"},
             {"2\nXYYX", "count is missing"},
             {"2\nXYOX1", "after letter 2"},
             {"", "must begin"},
             {"2\nYYYY4", "solved already"}}) {
        const Path file = session.sandbox().write("GAME.SAV", text);
        CHECK(mentions(failure_of([&] { open_valves(session, {.load = file}); }), reason));
    }
    session.restart();
    CHECK(sure(load_valves(session.context().store)).position == before.position);
}

TEST_CASE("a game of Valves resumes after a restart, and a solved one does not") {
    Session session;
    open_valves(session);
    const ValveBoard dealt = saved_game(session).position.board;
    session.press({Key::insert, Key::right, Key::space, Key::enter, ctrl(Key::z)});
    session.restart();
    open_valves(session);
    const ValvesPosition resumed = saved_game(session).position;
    CHECK(resumed == ValvesPosition{after(dealt, {{0, 0}, {1, 0}}), 2});
    for (const Point valve : valves_solution(resumed.board)) {
        session.click({8 + 12 * valve.x, 5 + 6 * valve.y});
    }
    session.wait_for("place 1");
    session.restart();
    CHECK_FALSE(load_valves(session.context().store));
    CHECK(load_valves_tally(session.context().store, 4).played == 1);
}

TEST_CASE("solving one board leaves the saved game of another") {
    Session session;
    open_valves(session);
    const SavedValves before = saved_game(session);
    session.press(Key::f4);
    while (!session.shows("Upright 0")) {
        session.press({Key::h, Key::space});
    }
    CHECK(sure(load_valves(session.context().store)).position == before.position);
}

TEST_CASE("a GAME.SAV that is left unsolved is kept beside the saved game") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        const auto games = [&] { return saved_valves_games(session.context().store); };
        open_valves(session);
        session.press(Key::space);
        const SavedValves own = saved_game(session);
        const Path file = session.sandbox().write("GAME.SAV", "2\nXYYX2");
        for (int time = 0; time < 2; ++time) {
            session.restart();
            open_valves(session, {.load = file});
            session.press({Key::space, Key::f2});
        }
        session.restart();
        REQUIRE(games().size() == 2);
        CHECK(games()[0].position == own.position);
        CHECK(games()[1].position == ValvesPosition{after(parse_dos_save("2XYYX2"), {{0, 0}}), 1});

        open_valves(session);
        session.press({Key::right, Key::space, Key::f3});
        CHECK_SHOWS(session, "2×2");
        session.press(Key::digit2);
        while (games().size() == 2 && session.shows("2×2")) {
            session.press({Key::h, Key::space});
        }
        session.restart();
        REQUIRE(games().size() == 1);
        CHECK(games()[0].position.moves == 2);
    }
}

TEST_CASE("a new board after a GAME.SAV does not replace the saved game either") {
    Session session;
    open_valves(session);
    const SavedValves own = saved_game(session);
    session.restart();
    open_valves(session, {.load = session.sandbox().write("GAME.SAV", "2\nXYYX2")});
    session.press(Key::f4);
    session.restart();
    CHECK(sure(load_valves(session.context().store)).position == own.position);
}

TEST_CASE("a damaged game of Valves costs neither another game nor the tally") {
    const Sandbox home;
    Store store{home.folders()};
    const std::string text = R"({"game": {"board": "2 XY"}, "sizes": {"4": 5, "6": {"played": 3}},
        "other_games": [7, {"board": "2XYYX2", "id": 1, "time": -1, "ranked": true}]})";
    home.write("data/rally86/saves/valves.json", text);
    const SavedValves sound = sure(load_valves(store));
    CHECK(sound == SavedValves{{parse_dos_save("2XYYX2")}, {.id = 1, .ranked = false}});
    CHECK(save_valves(store, sound, {}));
    CHECK(saved_valves_games(store) == std::vector{sound});
    CHECK(load_valves_tally(store, 6).played == 3);
    CHECK(contents_of(home / "data/rally86/saves/valves.json.damaged") == text);
}

TEST_CASE("hints solve a board in par, and such a game is not ranked, even after loading") {
    Session session;
    open_valves(session);
    const int par = saved_game(session).game.par;
    session.press({Key::h, Key::f3});
    CHECK_SHOWS(session, "not ranked");
    for (int move = 0; move < par; ++move) {
        session.press({Key::h, Key::space});
    }
    session.wait_for("Moves: " + std::to_string(par));
    CHECK(load_records(session.context().store, valves_table(4)).empty());
}

TEST_CASE("one bad figure in the tally of Valves costs no other") {
    const Sandbox home;
    Store store{home.folders()};
    const std::string text =
        R"({"sizes": {"4": {"played": 2.5, "ranked": 1}, "6": {"played": 3}}})";
    home.write("data/rally86/saves/valves.json", text);
    add_to_valves_tally(store, 4, {.ranked = true});
    CHECK(load_valves_tally(store, 4).ranked == 2);
    CHECK(load_valves_tally(store, 6).played == 3);
    CHECK(contents_of(home / "data/rally86/saves/valves.json.damaged") == text);
}

TEST_CASE("a game of Valves that is suspended and never closed is saved once it has a move") {
    Session session;
    session.open("valves");
    session.app().suspend();
    CHECK(saved_valves_games(session.context().store).empty());
    for (int moves = 0; moves < 2; ++moves) {
        session.press({Key::right, Key::enter});
        session.wait(2 * ticks_per_second);
        session.app().suspend();
    }
    session.kill_and_restart();
    const std::vector<SavedValves> games = saved_valves_games(session.context().store);
    REQUIRE(games.size() == 1);
    CHECK(games.front().position.moves == 2);
}

} // namespace rally86
