#include "drivers/simulation.hpp"
#include "files/formats/replay_file.hpp"
#include "files/json.hpp"
#include "race/race_checksum.hpp"
#include "race/session/replaying.hpp"
#include "support/maps.hpp"
#include "support/odd_maps.hpp"
#include "track/checks/checks.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace rally86 {

// What holds under all rules, with any number of cars and any help.

namespace {

/// The set-up for a seed. Over some seeds they cover every set of rules and number of cars.
RaceSetup varied(const SharedTrack& track, Seed seed) {
    Random random{seed};
    RaceSetup setup{.game = track->draft.game,
                    .rules = cycle(Rules::modern, static_cast<int>(seed % 3)),
                    .track = track,
                    .goal = track->draft.goal(),
                    .seed = seed};
    if (unsuitable_cell(track->draft, setup.ruleset())) {
        setup.rules = Rules::party;
    }
    setup.cars = random.within({2, setup.ruleset().most_cars});
    for (const CarId car : first_cars(setup.ruleset().assists ? setup.cars : 0)) {
        setup.assists[car] = random.chance(70) ? Assist::none : random.pick(all_of<Assist>());
    }
    return setup;
}

PerCar<Level> any_levels(Seed seed) {
    Random random{~seed};
    PerCar<Level> levels;
    std::ranges::generate(levels.values, [&] { return random.pick(all_of<Level>()); });
    return levels;
}

/// Computer drivers, of whose keys one in ten is random.
RaceSession careless_session(const RaceSetup& setup) {
    RaceSession session{setup};
    for (const CarId car : session.race().cars()) {
        session.set_source(
            car, [driver = Driver{session.race(), car, any_levels(setup.seed)[car]},
                  random = Random{setup.seed + sign_of(car)}](const Race& race) mutable {
                const CarInput meant = driver.drive(race);
                return random.chance(10) ? CarInput::towards(random.pick(all_steps)) |
                                               CarInput{.action = random.chance(50)}
                                         : meant;
            });
    }
    return session;
}

/// So many valid maps of each game. Half of them have features.
std::vector<SharedTrack> odd_tracks(int count) {
    std::vector<SharedTrack> tracks;
    for (Seed seed = 0; count_of(tracks) < 2 * count; ++seed) {
        const TrackDraft draft = odd_map(seed, tracks.size() % 2 == 0 ? Game::track : Game::rally);
        if (const SharedTrack track =
                check_track(tracks.size() % 4 < 2 ? draft : with_features(draft, seed)).track) {
            tracks.push_back(track);
        }
    }
    return tracks;
}

/// A set-up in the other mode of a map's game.
RaceSetup in_other_mode(const SharedTrack& track, Seed seed) {
    RaceSetup setup = varied(track, seed / 2 * 3 + (seed % 2 == 0 ? 0 : 2));
    setup.mode = modes_for(setup.game, setup.ruleset()).back();
    setup.goal = usual_goal(setup.kind(), track->draft);
    REQUIRE(setup.mode != RaceMode::usual);
    return setup;
}

std::vector<SharedTrack> odd_and_shipped(Game game, int odd_ones) {
    std::vector<SharedTrack> tracks = odd_tracks(odd_ones);
    std::erase_if(tracks, [game](const SharedTrack& track) { return track->draft.game != game; });
    std::ranges::copy(shipped(game), std::back_inserter(tracks));
    return tracks;
}

/// One cell, or two with a boost or a tow, and what each dash pad, ramp and tunnel on the way adds.
int most_cells_for(const CarTurn& car_turn, const Car& before, const Track& track) {
    const bool is_fast = before.kit.tow_left > 0 || car_turn.has(CarEvent::called_tow) ||
                         before.boost.active() || car_turn.has(CarEvent::boosted);
    int most = is_fast ? 2 : 1;
    for (const Hop hop : car_turn.path) {
        most += track.layout.signs[hop.to] == sign::dash ? dash_length : 0;
        most += track.layout.signs[hop.to] == sign::ramp ? jump_length : 0;
        most += hop.manner == Hop::Manner::tunnel ? 1 : 0;
    }
    return most;
}

} // namespace

TEST_CASE("every computer race ends") {
    Seed seed = 0;
    for (const SharedTrack& track : odd_tracks(300)) {
        ++seed;
        CAPTURE(seed);
        REQUIRE(simulate(varied(track, seed), any_levels(seed)).over());
    }
}

TEST_CASE("computers finish a maze in which they meet head-on") {
    TrackDraft maze = draft_of(R"(
XXXXXXXXXXXXXXX
X      6314 8 X
X X XXX X X XXX
X5   &X       X
X3X8X X X X X X
X4X76  91     X
X X1X:X8XXX X6X
X3X $   2   4 X
XXXXXXXXXXXXXXX
)");
    maze.direction = Direction::counterclockwise;
    for (Seed seed = 0; seed < 30; ++seed) {
        CHECK(simulate(varied(check_track(maze).track, seed), {{Level::easy, Level::hard}}).over());
    }
}

TEST_CASE("a replay's file gives the same checksum as its race") {
    Seed seed = 0;
    for (const SharedTrack& track : odd_tracks(45)) {
        RaceSession session = careless_session(varied(track, ++seed));
        session.record({});
        session.run_to(600);
        const Replay replay = read_replay(parse_json(replay_text(session.recording())));
        REQUIRE(checksum_of(outcome_of(replay)) == checksum_of(session.race()));
        REQUIRE(outcome_of(replay) == session.race());
    }
}

TEST_CASE("no car crosses more cells in a turn than its rules allow") {
    std::vector<SharedTrack> tracks = odd_tracks(40);
    for (const Game game : all_of<Game>()) {
        std::ranges::copy(shipped(game), std::back_inserter(tracks));
    }
    Seed seed = 0;
    int tows = 0;
    for (const SharedTrack& track : tracks) {
        for (const Rules rules : {Rules::modern, Rules::party, Rules::party}) {
            RaceSetup setup = varied(track, ++seed);
            setup.rules = rules;
            CAPTURE(seed);
            RaceSession session = careless_session(setup);
            PerCar<Car> before = session.race().state().cars;
            session.run_to(500, [&](const Race& race, const CarTurn& car_turn) {
                const Car& car = before[car_turn.car];
                tows += car.kit.tow_left > 0 ? 1 : 0;
                REQUIRE(count_of(car_turn.path) <= most_cells_for(car_turn, car, *track));
                before = race.state().cars;
            });
        }
    }
    CHECK(tows > 1000);
}

TEST_CASE("every car can always reach the flag, and no two solid cars share a cell") {
    Seed seed = 0;
    for (const SharedTrack& arena : odd_and_shipped(Game::rally, 45)) {
        ++seed;
        CAPTURE(seed);
        RaceSession session = careless_session(varied(arena, seed));
        session.run_to(1500, [](const Race& race, const CarTurn& car_turn) {
            const Point at = race.car(car_turn.car).at;
            REQUIRE(race.mode().to_flag()->moves_at(at) < no_way);
            REQUIRE_FALSE(contains(race.rivals_of(car_turn.car), at));
        });
    }
}

TEST_CASE("every computer race of Knockout and Keep-away has a winner") {
    Seed seed = 0;
    for (const SharedTrack& track : odd_tracks(120)) {
        ++seed;
        CAPTURE(seed);
        REQUIRE(simulate(in_other_mode(track, seed), any_levels(seed)).winner());
    }
}

TEST_CASE("a replay of Knockout or Keep-away gives the same checksum as its race") {
    Seed seed = 0;
    for (const SharedTrack& track : odd_tracks(30)) {
        RaceSession session = careless_session(in_other_mode(track, ++seed));
        session.record({});
        session.run_to(600);
        const Replay replay = read_replay(parse_json(replay_text(session.recording())));
        REQUIRE(checksum_of(outcome_of(replay)) == checksum_of(session.race()));
        REQUIRE(outcome_of(replay) == session.race());
    }
}

TEST_CASE("no round is won without driving, and each begins on plain road, soon after the last") {
    Seed seed = 0;
    int rounds = 0;
    for (const SharedTrack& track : odd_and_shipped(Game::track, 40)) {
        ++seed;
        CAPTURE(seed);
        RaceSession session = careless_session(in_other_mode(track, seed));
        // Some cars only press the action key, and now and then all do.
        for (const CarId id : session.race().cars()) {
            if (Random{seed * 4 + sign_of(id)}.chance(40)) {
                session.set_source(id, [id](const Race& race) {
                    return CarInput{.action = !race.car(id).action_held};
                });
            }
        }
        PerCar<int> cells_driven;
        int began = 0;
        int last_move = 0;
        session.run_to(3000, [&](const Race& race, const CarTurn& car_turn) {
            cells_driven[car_turn.car] += count_of(car_turn.path);
            last_move = race.car(car_turn.car).held ? last_move : race.turns();
            if (car_turn.has(CarEvent::scored)) {
                ++rounds;
                REQUIRE(cells_driven[car_turn.car] > 0);
            }
            if (!car_turn.has(CarEvent::began_round)) {
                return;
            }
            REQUIRE(race.turns() - last_move <= 20);
            REQUIRE(last_move - std::exchange(began, race.turns()) <= 200);
            REQUIRE(race.car_cells().size() == race.setup().cars);
            REQUIRE((race.car_cells() - race.field().terrain.plain()).empty());
            cells_driven = {};
        });
        REQUIRE(session.race().over());
    }
    CHECK(rounds > 200);
}

TEST_CASE("in Keep-away the flag is always carried or within every car's reach") {
    Seed seed = 0;
    int drops = 0;
    for (const SharedTrack& arena : odd_and_shipped(Game::rally, 45)) {
        ++seed;
        CAPTURE(seed);
        RaceSession session = careless_session(in_other_mode(arena, seed));
        session.run_to(1500, [&drops](const Race& race, const CarTurn& car_turn) {
            const Point at = race.car(car_turn.car).at;
            drops += car_turn.has(CarEvent::flag_fell) ? 1 : 0;
            REQUIRE(race.flag().has_value() != race.mode().carrier().has_value());
            REQUIRE((!race.flag() || race.mode().to_flag()->moves_at(at) < no_way));
            REQUIRE_FALSE(contains(race.rivals_of(car_turn.car), at));
        });
    }
    CHECK(drops > 20);
}

} // namespace rally86
