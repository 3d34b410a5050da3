// tests/data/stored/2 holds a player's folders as the second release wrote them. Only the paths in
// series.json were changed, to those of an installed game.
#include "games/racing/flow/flows.hpp"
#include "games/racing/online/evening.hpp"
#include "games/racing/series/packs.hpp"
#include "support/pilot.hpp"

namespace rally86 {

namespace {

void take_second_release_data(Session& session) {
    std::filesystem::copy(in_checkout("tests/data/stored/2"), session.sandbox().root(),
                          std::filesystem::copy_options::recursive |
                              std::filesystem::copy_options::overwrite_existing);
    session.kill_and_restart();
    session.context().settings.names = {{"Аня", "C++"}};
}

} // namespace

TEST_CASE("the second release's trophies, rivals and tallies are all in the trophy room") {
    Session session;
    take_second_release_data(session);
    session.open("trophies");
    CHECK_SHOWS(session, "Other packs: 1 · Cups won: 1");
    CHECK_SHOWS(session, "7 of 9 rivals beaten");
    CHECK_SHOWS(session, "Tortoise");
    CHECK(mentions(tallies_text(session.context()), "Аня 11, Tortoise 0, "));
    CHECK_SHOWS(session, "Platinum 0:03.60");
    session.restart();
    session.open("career");
    session.choose("Pack");
    CHECK_SHOWS(session, "First Wheels ★");
    CHECK_SHOWS(session, "Sprint ★");
}

TEST_CASE("the second release's cup goes on with its results, as a cup of five") {
    Session session;
    take_second_release_data(session);
    session.open("cup");
    session.choose("Continue: race 4");
    for (const char* row :
         {"Аня 26", "Wolf 22", "C++ 9", "2 Track: Grand Prix $ @ Ж", "Race 4: Track"}) {
        CHECK_SHOWS(session, row);
    }
}

TEST_CASE("the second release's championships go on with their points") {
    Session session;
    take_second_release_data(session);
    session.open("career");
    session.choose("Pack");
    session.choose("Country Roads");
    for (const char* row : {"Continue: race 4", "Goat 23", "Аня 22", "Badger 7", "Fox 6"}) {
        CHECK_SHOWS(session, row);
    }
    session.choose("Pack");
    session.press({Key::end, Key::up, Key::enter});
    for (const char* row : {"Continue: race 4", "Аня 22", "C++ 5", "Races started again: 1"}) {
        CHECK_SHOWS(session, row);
    }
}

TEST_CASE("the set-up behind the question about a newcomer shows the saved line-up") {
    Session session;
    take_second_release_data(session);
    session.context().settings.names = {{"Clara", "C++"}};
    session.open("career");
    session.choose("Pack");
    session.press({Key::end, Key::up, Key::enter});
    CHECK_SHOWS(session, "Seat 2 empty");
    session.choose("Continue: race 4");
    CHECK_SHOWS(session, "Take over from Аня: 22 points");
    CHECK_SHOWS(session, "Driver of Ж C++");
}

TEST_CASE("the second release's network championship goes on with its points") {
    Evening evening;
    Session& host = evening.host();
    take_second_release_data(host);
    const Choices choices{.seats = {{{{}, {Player::nobody}, {Player::nobody}, {Player::nobody}}}},
                          .pack = host.sandbox().folders().user_tracks() / "relay"};
    host.context().open(
        host_races(host.context(), HostOptions{.first_race = {{Event::championship, choices, 1}}}));
    Session& boris = evening.admit("Boris");
    evening.admit("");
    host.choose("Continue: race 3");
    host.choose("Take over from Player 3");
    evening.wait(1);
    for (const char* row : {"Аня 12", "Boris 6", "Player 3 2"}) {
        CHECK_SHOWS(host, row);
        CHECK_SHOWS(boris, row);
    }
}

} // namespace rally86
