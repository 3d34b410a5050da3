#include "games/racing/series/packs.hpp"
#include "games/racing/storage/tally.hpp"
#include "games/racing/storage/winnings.hpp"
#include "support/pilot.hpp"

namespace rally86 {

TEST_CASE("a person who touches no key beats no rival, in any seat") {
    for (const CarId car : all_cars) {
        Session session;
        Match match{.setup = {.goal = 1, .cars = 4},
                    .entrants = {{Level::nine, Level::nine, Level::nine, Level::nine}}};
        match.entrants[car] = Seat::first;
        open_race(session, match);
        session.wait_for("Title screen");
        CHECK_FALSE(session.shows("Beaten at last"));
        CHECK(load_winnings(session.context().store, session.context().tracks) == Winnings{});
    }
}

TEST_CASE("a rival is beaten only by finishing ahead of every car of it, and so is my match") {
    Session session;
    const auto is_beaten_by = [&](const std::vector<int>& places) {
        const Match match{.setup = {.cars = 3},
                          .entrants = {{Seat::first, Level::nine, Level::nine}}};
        return add_winnings(Series{match}, in_places(places), session.context())
            .first_win_over.has_value();
    };
    CHECK_FALSE(is_beaten_by({2, 1, 3}));
    CHECK_FALSE(is_beaten_by({2, 2, 1}));
    CHECK(is_beaten_by({1, 2, 2}));

    const auto my_match_after = [](const std::vector<int>& places) {
        const Match match{.setup = {.cars = 4},
                          .entrants = {{Seat::first, MyMatch{}, MyMatch{}, Level::nine}}};
        Settings settings{.my_match = 5};
        return adjust_my_match(match, in_places(places), settings);
    };
    CHECK(my_match_after({2, 3, 4, 1}) == Level::six);
    CHECK(my_match_after({2, 2, 2, 1}) == Level::five);
    CHECK(my_match_after({3, 4, 2, 1}) == Level::four);
}

TEST_CASE("two people who never move share their points and their place") {
    Session session;
    session.context().settings.names = {{"Anna", "Boris"}};
    drop_oval(session, "tour/1.json");
    own_pack(session, "tour",
             R"({"races": [{"track": "1", "rivals": [9]}, {"track": "1", "rivals": [9]}]})");
    open_own_pack(session);
    session.choose("Seat 2", Key::right);
    session.choose("Start");
    session.wait_for("1 Standings");
    session.press({Key::enter, Key::enter});
    session.wait_for("1 Standings");
    session.press(Key::enter);
    CHECK_SHOWS(session, "2 $ Anna 12");
    CHECK_SHOWS(session, "2 Ж Boris 12");
    CHECK_SHOWS(session, "@ $=Ж");
}

TEST_CASE("a tally follows the names, whichever cars they drive, and outlasts the game") {
    Session session;
    session.context().settings.names = {{"Anna", "Boris"}};
    add_to_tallies({}, in_places({1, 2}), session.context());
    CHECK(tallies_text(session.context()) == "Anna 1, Boris 0, ");
    session.restart();
    session.context().settings.names = {{"boris", "Anna"}};
    add_to_tallies({}, in_places({2, 1}), session.context());
    CHECK(tallies_text(session.context()) == "Anna 2, boris 0, ");
    const Match twins{.setup = {.cars = 3}, .entrants = {{Seat::first, Level::easy, Level::easy}}};
    CHECK_FALSE(add_to_tallies(twins, in_places({2, 2, 1}), session.context()));
    CHECK(tallies_text(session.context()) == "Anna 2, boris 0, Tortoise 1, boris 0, ");
}

TEST_CASE("two people have one score, whoever else races, and old line-ups count towards it") {
    Session session;
    Context& context = session.context();
    const std::string old = R"({"tallies": [{"person anna": 2, "person boris": 1, "rival 9": 4},
                                            {"person anna": 1, "person boris": 0}]})";
    session.sandbox().write("data/rally86/tallies.json", old);
    context.settings.names = {{"Anna", "Boris"}};
    CHECK(tallies_text(context) == "Anna 3, Boris 1, Falcon 4, Anna 2, Falcon 4, Boris 1, ");

    const Match crowd{.setup = {.cars = 4},
                      .entrants = {{Seat::first, Seat::second, Level::five, Level::five}}};
    for (int wins = 2; wins <= 6; ++wins) {
        const Tally score = sure(add_to_tallies(crowd, in_places({4, 3, 1, 2}), context));
        CHECK(std::ranges::find(score, "Boris", &TallyEntry::name)->wins == wins);
    }
    session.restart();
    CHECK(tallies_text(session.context()).starts_with("Boris 6, Anna 3, "));
    CHECK(mentions(tallies_text(session.context()), "Falcon 4, Anna 2, "));
}

TEST_CASE("a rival is beaten at last only if it has won before") {
    for (const bool has_lost : {false, true}) {
        Session session;
        const Match match{.setup = on_first_circuit(1, 2), .entrants = {{Seat::first, Level::one}}};
        if (has_lost) {
            add_to_tallies(match, in_places({2, 1}), session.context());
        }
        open_race(session, match);
        drive_on_screen(session);
        CHECK_SHOWS(session, has_lost ? "Beaten at last: Tortoise" : "A first win over Tortoise");
    }
}

TEST_CASE("a tally has each name whole, and tells namesakes apart") {
    for (const std::string name : {"C++", "+", "rival 7", "seat first", "a/b", "Anna (2)"}) {
        Session session;
        session.context().settings.names = {{name, "C"}};
        add_to_tallies({}, in_places({1, 2}), session.context());
        session.restart();
        session.context().settings.names = {};
        CHECK(tallies_text(session.context()) == name + " 1, C 0, ");
    }
    Session session;
    session.context().settings.names = {{"Anna", "Anna"}};
    add_to_tallies({}, in_places({2, 1}), session.context());
    CHECK(tallies_text(session.context()) == "Anna (2) 1, Anna 0, ");
}

TEST_CASE("a trophy belongs to a pack's name and author") {
    Session session;
    const auto pack_by = [&](const std::string& author) {
        return own_pack(session, author,
                        fmt::format(R"({{"name": "Tour", "author": "{}",
            "races": [{{"track": "Oval", "rivals": [1]}}]}})",
                                    author));
    };
    const SharedPack annas = pack_by("Anna");
    const SharedPack other = pack_by("Boris");
    const Series fresh = series_for(annas, {.setup = {.cars = 1}});
    add_winnings(after_races(fresh, {{1, 2}}, session.context()), in_places({1, 2}),
                 session.context());
    const Winnings winnings = load_winnings(session.context().store, session.context().tracks);
    CHECK(winnings.trophy_of(annas->id) == Trophy{Medal::gold, 0});
    CHECK_FALSE(winnings.trophy_of(other->id));
}

} // namespace rally86
