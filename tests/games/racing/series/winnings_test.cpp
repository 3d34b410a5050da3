#include "games/racing/series/packs.hpp"
#include "games/racing/storage/tally.hpp"
#include "games/racing/storage/winnings.hpp"
#include "support/pilot.hpp"

namespace rally86 {

namespace {

std::string tallies_text(Context& context) {
    std::string text;
    for (const Tally& tally : load_tallies(context)) {
        for (const auto& [name, wins] : tally) {
            text += fmt::format("{} {}, ", name, wins);
        }
    }
    return text;
}

} // namespace

TEST_CASE("a person who touches no key beats no rival, in any seat") {
    for (const CarId car : all_cars) {
        Session session;
        Match match{.setup = {.goal = 1, .cars = 4},
                    .entrants = {{Level::nine, Level::nine, Level::nine, Level::nine}}};
        match.entrants[car] = Seat::first;
        open_race(session, match);
        session.wait_for("Choose a game");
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
    for (int race = 0; race < 2; ++race) {
        session.press(Key::enter);
        session.wait_for("1 Standings");
        session.press(Key::enter);
    }
    CHECK_SHOWS(session, "2 $ Anna 12");
    CHECK_SHOWS(session, "2 Ж Boris 12");
    CHECK_SHOWS(session, "@ $=Ж");
}

TEST_CASE("a tally follows the names, whichever cars they drive, and outlasts the game") {
    Session session;
    session.context().settings.names = {{"Anna", "Boris"}};
    CHECK(add_to_tally({}, in_places({1, 2}), session.context()) == PerCar<int>{{1, 0}});
    session.restart();
    session.context().settings.names = {{"boris", "Anna"}};
    CHECK(add_to_tally({}, in_places({2, 1}), session.context()) == PerCar<int>{{0, 2}});
    const Match twins{.setup = {.cars = 3}, .entrants = {{Seat::first, Level::easy, Level::easy}}};
    CHECK(add_to_tally(twins, in_places({2, 2, 1}), session.context()) == PerCar<int>{{0, 0, 1}});
}

TEST_CASE("a tally has each name whole, and tells namesakes apart") {
    for (const std::string name : {"C++", "+", "rival 7", "seat first", "a/b", "Anna (2)"}) {
        Session session;
        session.context().settings.names = {{name, "C"}};
        add_to_tally({}, in_places({1, 2}), session.context());
        session.restart();
        session.context().settings.names = {};
        CHECK(tallies_text(session.context()) == name + " 1, C 0, ");
    }
    Session session;
    session.context().settings.names = {{"Anna", "Anna"}};
    add_to_tally({}, in_places({2, 1}), session.context());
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
