#include "games/racing/play/race_screen.hpp"
#include "games/racing/series/packs.hpp"
#include "games/racing/storage/newcomers.hpp"
#include "games/racing/storage/unfinished.hpp"
#include "support/pilot.hpp"

#include <numeric>

namespace rally86 {

namespace {

/// A cup of laps in which Anna and Boris stand still, and Falcon wins. It is on its first
/// standings.
class CupAtHome {
public:
    CupAtHome() {
        session.context().settings.names = {{"Anna", "Boris"}};
        Choices choices{.speed = 9, .cup = CupPlan::of(9, {{Game::track}})};
        choices.seats[Seat::third].player = Player::hard;
        save_choices(session.context().store, Event::cup, choices);
        session.open("cup");
        race();
    }

    void race() {
        session.press(Key::enter);
        session.wait_for("1 Standings");
        session.press(Key::enter);
    }

    /// Steps a seat's driver, from the standings.
    void change_seat(std::string_view row, Key key) {
        session.choose("Drivers");
        session.choose(row, key);
        session.press(Key::escape);
    }

    Session session;
};

} // namespace

TEST_CASE_FIXTURE(CupAtHome, "a friend joins between races with a press of a gamepad") {
    for (GamepadId gamepad = 0; gamepad < 3; ++gamepad) {
        session.press_on(gamepad, Key::gamepad_south);
    }
    CHECK_SHOWS(session, "Ф Player 4 0");
    race();
    for (const char* row : {"Falcon 20", "Anna 12", "Boris 12", "Player 4 6"}) {
        CHECK_SHOWS(session, row);
    }
}

TEST_CASE_FIXTURE(CupAtHome, "whoever leaves keeps their points, and has them on coming back") {
    change_seat("Driver of $", Key::left);
    CHECK_SHOWS(session, "Anna gone 6");
    CHECK_SHOWS(session, "$ Boris 6");
    race();
    SUBCASE("after the game has been closed too") {
        session.restart();
        session.open("cup");
        session.choose("Continue: race 3");
    }
    SUBCASE("at once") {}
    CHECK_SHOWS(session, "Anna gone 6");
    session.press(Key::numpad0);
    session.choose("Anna is back: 6 points");
    CHECK_SHOWS(session, "@ Anna 6");
    race();
    for (const char* row : {"Falcon 30", "Boris 18", "Anna 12"}) {
        CHECK_SHOWS(session, row);
    }
}

TEST_CASE_FIXTURE(CupAtHome,
                  "someone new in a leaver's seat gets neither the name nor the points") {
    change_seat("Driver of Ж", Key::left);
    change_seat("Seat 2", Key::right);
    SUBCASE("by saying so") {
        session.choose("Someone new");
    }
    SUBCASE("by going back") {
        session.press(Key::escape);
    }
    CHECK_SHOWS(session, "Boris gone 6");
    CHECK_SHOWS(session, "Ж Player 2 0");
}

TEST_CASE_FIXTURE(CupAtHome, "a key that joins moves a rival to an empty seat, with its points") {
    session.press(Key::u);
    CHECK_SHOWS(session, "Ф Falcon 10");
    CHECK_SHOWS(session, "@ Player 3 0");
}

TEST_CASE_FIXTURE(CupAtHome, "points go with a name that is picked between races") {
    const auto rename = [this](const char* first, const char* second) {
        session.context().settings.names = {{first, second}};
        session.wait(2);
    };
    change_seat("Driver of Ж", Key::left);
    race();
    change_seat("Seat 2", Key::right);
    session.choose("Someone new");
    rename("Anna", "Boris");
    CHECK_SHOWS(session, "$ Anna 12");
    CHECK_SHOWS(session, "Ж Boris 6");
    CHECK_FALSE(session.shows("Player 2"));
    rename("Boris", "Anna");
    CHECK_SHOWS(session, "$ Boris 6");
    CHECK_SHOWS(session, "Ж Anna 12");
    rename("Clara", "Anna");
    CHECK_SHOWS(session, "$ Clara 6");
    race();
    CHECK_SHOWS(session, "$ Clara 12");
    CHECK_SHOWS(session, "Ж Anna 18");
}

TEST_CASE("a race of a cup that nobody wins gives no points and no wins") {
    Session session;
    save_choices(session.context().store, Event::cup,
                 {.speed = 9, .cup = CupPlan::of(3, {{Game::track, RaceMode::knockout}})});
    session.open("cup");
    session.press(Key::enter);
    session.wait_for("1 Standings");
    session.press(Key::enter);
    for (const char* row : {"$ Player 1 0", "Ж Player 2 0", "—"}) {
        CHECK_SHOWS(session, row);
    }
}

TEST_CASE_FIXTURE(CupAtHome, "the last driver of a cup gets company, and cannot leave it empty") {
    change_seat("Driver of $", Key::left);
    change_seat("Driver of $", Key::left);
    CHECK_SHOWS(session, "Ж My match 0");
    session.choose("Drivers");
    session.choose("Driver of $", Key::right);
    session.press(Key::right);
    CHECK_SHOWS(session, "Driver of $ ◀ person ▶");
}

TEST_CASE("a Party and a cup are saved side by side") {
    Session session;
    for (const char* event : {"cup", "party"}) {
        session.open(event);
        session.choose("Driver of Ж", Key::right);
        session.press(Key::digit9);
        session.choose("Start");
        session.wait_for("1 Standings");
        session.restart();
    }
    for (const char* event : {"cup", "party"}) {
        session.open(event);
        CHECK_SHOWS(session, "Continue: race 2");
        session.restart();
    }
}

TEST_CASE("a car that nobody steers is offered to the computer, in the race and after it") {
    for (const bool waits_for_the_result : {false, true}) {
        Session session;
        session.press({Key::enter, Key::enter});
        session.wait_for("0:05");
        CHECK_FALSE(session.shows("restart with computer"));
        session.press(Key::d);
        CHECK_SHOWS(session, "Tab restart with computer");
        if (waits_for_the_result) {
            open_race(session, {.setup = on_first_circuit(1, 2)});
            drive_on_screen(session);
            CHECK_SHOWS(session, "1 Race the computer");
        }
        session.press(waits_for_the_result ? Key::enter : Key::tab);
        CHECK_SHOWS(session, "Ж Badger");
        session.wait_for("0:05");
        CHECK_FALSE(session.shows("restart with computer"));
    }
}

TEST_CASE("no order of joining and leaving between races moves points between competitors") {
    const std::vector<std::string> friends{"Anna", "Boris", "", "", "Fox"};
    Session session;
    Context& context = session.context();
    const SharedPack pack = own_pack(session, "tour", R"({"races": [
        {"track": "Oval", "rivals": [1, 9]}, {"track": "Oval", "rivals": [9, 2, 3]}, "Oval",
        {"track": "Oval", "rivals": [1, 2, 9]}, {"track": "Oval", "rivals": [5]}]})");
    for (Seed seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        Series series =
            series_for(seed % 2 == 0 ? pack : nullptr, {.entrants = {{Level::one, Level::two}}});
        std::map<Ticket, int> earned;
        std::map<CompetitorId, int> before;
        while (!series.is_over()) {
            // Guests come and go in any order, and some have no name.
            Match line_up{.setup = {.cars = random.within({1, 4})}};
            std::vector<int> away{0, 1, 2, 3, 4};
            for (const CarId car : first_cars(line_up.setup.cars)) {
                const int guest = random.pick(away);
                std::erase(away, guest);
                line_up.entrants[car] =
                    Remote{person_in(item(all_seats, static_cast<int>(car)), item(friends, guest)),
                           GuestKey{static_cast<std::uint64_t>(guest)}};
                if (random.chance(20)) {
                    line_up.entrants[car] = random.pick(all_of<Level>());
                }
            }
            series = series
                         .with_drivers(line_up, recognise_in_series(series.progress(), line_up,
                                                                    context.settings))
                         .next(context);
            for (const Standing& row : series.standings()) {
                REQUIRE(row.points ==
                        (before.contains(row.competitor) ? before[row.competitor] : 0));
            }

            std::vector<int> places(static_cast<std::size_t>(series.match().setup.cars));
            std::iota(places.begin(), places.end(), 1);
            std::ranges::rotate(places, places.begin() + random.below(count_of(places)));
            series.add_result(in_places(places), "Oval");
            for (const CarId car : first_cars(count_of(places))) {
                if (const auto* guest = std::get_if<Remote>(&series.match().entrants[car])) {
                    int& points = earned[Ticket{sure(guest->key).ticket}];
                    points += item(points_for_places, item(places, static_cast<int>(car)) - 1);
                    REQUIRE(series.standing_of(car).points == points);
                }
            }
            for (const Standing& row : series.standings()) {
                before[row.competitor] = row.points;
            }
        }
    }
}

} // namespace rally86
