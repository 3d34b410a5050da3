#include "drivers/driver.hpp"
#include "race/race_checksum.hpp"
#include "race/session/race_session.hpp"
#include "race/session/replaying.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

#include <map>

namespace rally86 {

namespace {

/// A session in which every car holds the same keys.
RaceSession holding(const RaceSetup& setup, std::string_view keys) {
    RaceSession session{setup};
    for (const CarId car : session.race().cars()) {
        session.set_source(car, [held = input(keys)](const Race& /*race*/) { return held; });
    }
    return session;
}

/// The number of car turns that were played in each tick that had any.
std::map<Ticks, int> car_turns_by_tick(RaceSession& session, Ticks ticks) {
    std::map<Ticks, int> played;
    for (Ticks now = 1; now <= ticks; ++now) {
        session.tick([&](const Race& /*race*/, const CarTurn& /*car_turn*/) { ++played[now]; });
    }
    return played;
}

} // namespace

TEST_CASE("a turn takes the same time however many cars there are") {
    Track wide = *track_of(oval);
    wide.layout.starts[CarId::third] = {2, 7};
    wide.layout.starts[CarId::fourth] = {3, 7};
    const std::map<int, std::map<Ticks, int>> expected{{1, {{12, 1}, {24, 1}}},
                                                       {2, {{6, 1}, {12, 1}, {18, 1}, {24, 1}}},
                                                       {3, {{6, 1}, {12, 2}, {18, 1}, {24, 2}}},
                                                       {4, {{6, 2}, {12, 2}, {18, 2}, {24, 2}}}};
    for (const auto& [cars, car_turns] : expected) {
        RaceSession session = holding(
            {.game = Game::track, .track = std::make_shared<Track>(wide), .cars = cars}, "");
        CHECK(car_turns_by_tick(session, 24) == car_turns);
        CHECK(session.race().turns() == 2);
        CHECK(session.race().elapsed() == 24);
    }
}

TEST_CASE("a session waits for an input that is late, and then keeps its usual pace") {
    RaceSession session = holding({.rules = Rules::classic}, "");
    std::optional<CarInput> late;
    session.set_source(CarId::second, [&late](const Race& /*race*/) { return late; });
    CHECK(car_turns_by_tick(session, 100) == std::map<Ticks, int>{{6, 1}});
    session.run_to_end();
    CHECK(session.race().due() == CarId::second);

    late = CarInput{};
    CHECK(car_turns_by_tick(session, 13) == std::map<Ticks, int>{{1, 1}, {7, 1}, {13, 1}});
}

TEST_CASE("a car with no source holds up the race until it gets one") {
    RaceSession session{{.goal = 1}};
    session.run_to_end();
    CHECK(session.race() == Race{{.goal = 1}});
    set_driver(session, CarId::first, Level::hard);
    set_driver(session, CarId::second, Level::hard);
    session.run_to_end();
    CHECK(session.race().winner());
}

TEST_CASE("no source is asked for an input after the win") {
    RaceSession session{{.goal = 1}};
    set_driver(session, CarId::first, Level::hard);
    set_driver(session, CarId::second, Level::hard);
    session.run_to_end();
    int asked = 0;
    session.set_source(session.race().due(), [&asked](const Race& /*race*/) {
        ++asked;
        return CarInput{};
    });
    CHECK(car_turns_by_tick(session, 30).empty());
    CHECK(asked == 0);
}

TEST_CASE("a session records keys only if it is asked to") {
    RaceSession session = holding({}, "UF");
    session.run_to(3);
    CHECK(session.recording().turns.empty());

    session = holding({}, "UF");
    session.record({{"Аня", "Bob"}});
    session.run_to(3);
    CHECK(session.recording().names[CarId::first] == "Аня");
    CHECK(session.recording().turns ==
          std::vector(3, PerCar<CarInput>{{input("UF"), input("UF")}}));
}

TEST_CASE("a recording plays out to the same race, with the same checksum") {
    for (const Rules rules : all_of<Rules>()) {
        for (const Game game : all_of<Game>()) {
            RaceSession session{{.game = game,
                                 .rules = rules,
                                 .track = shipped(game, rules).back(),
                                 .goal = 3,
                                 .seed = 7}};
            session.record({});
            set_driver(session, CarId::first, Level::easy);
            set_driver(session, CarId::second, Level::normal);
            session.run_to_end();
            const Race again = outcome_of(session.recording());
            CHECK(again.winner());
            CHECK(again == session.race());
            CHECK(checksum_of(again) == checksum_of(session.race()));
        }
    }
}

} // namespace rally86
