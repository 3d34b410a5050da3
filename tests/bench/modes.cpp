#include "bench/bench.hpp"
#include "support/aimless_players.hpp"
#include "support/cheap_tricks.hpp"
#include "support/late_player.hpp"
#include "support/maps.hpp"
#include "support/odd_maps.hpp"
#include "track/checks/checks.hpp"

#include <fmt/format.h>

namespace rally86 {

// How Knockout and Keep-away play. The seeds are fixed, so the figures are the same on every
// machine.

namespace {

constexpr RaceKind knockout_kind{Game::track, RaceMode::knockout};
constexpr RaceKind keepaway_kind{Game::rally, RaceMode::keepaway};

/// The shipped maps of a kind of race. The default arena is null.
std::vector<SharedTrack> maps_for(RaceKind kind) {
    std::vector<SharedTrack> tracks = shipped(kind.game);
    if (has_default_map(kind.game)) {
        tracks.insert(tracks.begin(), nullptr);
    }
    return tracks;
}

RaceSetup setup_for(RaceKind kind, const SharedTrack& track, Rules rules, Seed seed, int cars = 2) {
    return {.game = kind.game,
            .mode = kind.mode,
            .rules = rules,
            .track = track,
            .goal = mode_of(kind).goal.value(),
            .seed = seed,
            .cars = cars};
}

/// Some races of a mode. The times are in seconds.
struct ModeSample {
    Figures first_won;
    Figures losing_scores;
    Figures lengths;
    /// The holds of the flag, or the waits from going out of a round to the start of the next.
    Figures spells;

    void add(RaceSession session) {
        PerCar<std::optional<Ticks>> since;
        play_out(session, [&](const Race& race, const CarTurn& /*car_turn*/) {
            for (const CarId id : race.cars()) {
                const Car& car = race.car(id);
                const bool is_out = car.is_waiting() && (car.hollow || since[id]);
                if (is_out || race.mode().carrier() == id) {
                    since[id] = since[id].value_or(race.elapsed());
                } else if (const auto began = std::exchange(since[id], std::nullopt)) {
                    spells.push_back(seconds(race.elapsed() - *began));
                }
            }
        });
        const Race& race = session.race();
        first_won.push_back(race.winner() == CarId::first ? 1 : 0);
        losing_scores.push_back(race.car(race.standings().back()).score);
        lengths.push_back(seconds(race.elapsed()));
    }

    static double seconds(Ticks time) { return static_cast<double>(time) / ticks_per_second; }
};

struct Lineup {
    Rules rules = Rules::modern;
    /// Without a level, the late player drives `$`.
    std::optional<Level> first = {};
    Level others = Level::five;
    int cars = 2;
};

/// The races take the maps in turn.
ModeSample mode_sample(RaceKind kind, const std::vector<SharedTrack>& maps, int races,
                       const Lineup& lineup) {
    ModeSample all;
    const auto [rules, first, others, cars] = lineup;
    for (int index = 0; index < races; ++index) {
        const int number = index / count_of(maps) + index % count_of(maps) * 1000;
        const auto seed = static_cast<Seed>(number);
        RaceSession session =
            computer_session(setup_for(kind, item(maps, index % count_of(maps)), rules, seed, cars),
                             {{first.value_or(others), others, others, others}});
        if (!first) {
            session.set_source(CarId::first, LatePlayer{session.race(), CarId::first});
        }
        all.add(std::move(session));
    }
    return all;
}

void report_ladder(RaceKind kind, double least_losing_score) {
    const std::vector<SharedTrack> maps = maps_for(kind);
    Figures wins;
    Figures scores;
    for (Level level = Level::one; level < Level::nine; level = stepped(level, 1)) {
        const ModeSample races =
            mode_sample(kind, maps, 540, {.first = stepped(level, 1), .others = level});
        wins.push_back(percent(races.first_won));
        scores.push_back(mean(races.losing_scores));
    }
    report_at_least(fmt::format("{}: a rival beats the one below, least", name_of(kind)),
                    std::ranges::min(wins), "%", 55, 90);
    report_at_least("the same, most", std::ranges::max(wins), "%", 55, 90);
    report_at_least("the same: the loser's score, least mean", std::ranges::min(scores), "",
                    least_losing_score);
}

void report_spells(RaceKind kind, std::string_view what, double least, double most) {
    for (int cars = 2; cars <= count_of(all_cars); ++cars) {
        Figures spells;
        Figures lengths;
        for (const Level level : all_of<Level>()) {
            const ModeSample races = mode_sample(kind, maps_for(kind), 40,
                                                 {.first = level, .others = level, .cars = cars});
            std::ranges::copy(races.spells, std::back_inserter(spells));
            std::ranges::copy(races.lengths, std::back_inserter(lengths));
        }
        report_at_least(fmt::format("{} equal cars: {}, median", cars, what),
                        percentile(spells, 50), "s", least, most);
        report("the same: a race, median", percentile(lengths, 50), "s");
    }
}

void report_seats(RaceKind kind) {
    for (const Rules rules : {Rules::modern, Rules::party}) {
        Figures shares;
        for (const Level level : {Level::easy, Level::normal, Level::hard}) {
            for (const SharedTrack& track : maps_for(kind)) {
                const double share =
                    percent(mode_sample(kind, {track}, 200, {rules, level, level}).first_won);
                shares.push_back(std::max(share, 100 - share));
            }
        }
        report(fmt::format("{}, equals: one car wins, on the least even map", name_of(rules)),
               std::ranges::max(shares), "%", 65);
    }
}

void report_idlers(RaceKind kind) {
    const std::vector<SharedTrack> maps = maps_for(kind);
    for (const Aimless way : {Aimless::no_keys, Aimless::action_tapped, Aimless::random_keys,
                              Aimless::random_keys_held, Aimless::one_key_held}) {
        int wins = 0;
        for (const Rules rules : {Rules::modern, Rules::party}) {
            for (Seed seed = 0; seed < 1000; ++seed) {
                const RaceSetup setup = setup_for(kind, maps[seed % maps.size()], rules, seed);
                wins += aimless_race(setup, way, Level::three).winner() == CarId::second ? 0 : 1;
            }
        }
        report(fmt::format("{}: races of 2,000 that rival 3 does not win", name_of(way)), wins, "",
               0);
    }
}

void report_tricks() {
    for (const Trick trick : all_of<Trick>()) {
        Figures won;
        for (const SharedTrack& track : maps_for(keepaway_kind)) {
            for (Seed seed = 0; seed < 50; ++seed) {
                if (const auto race = race_with_trick(
                        setup_for(keepaway_kind, track, Rules::modern, seed), trick, Level::five)) {
                    won.push_back(race->winner() == CarId::second ? 0 : 1);
                }
            }
        }
        report(fmt::format("{}: wins against rival 5, of {}", name_of(trick), won.size()),
               percent(won), "%", 0);
    }
}

void report_late_player_in(RaceKind kind) {
    for (const Rules rules : {Rules::modern, Rules::party}) {
        for (const Level level : {Level::three, Level::five, Level::seven}) {
            report(
                fmt::format("{}, the late player against {}: wins", name_of(rules), name_of(level)),
                percent(mode_sample(kind, maps_for(kind), 180, {.rules = rules, .others = level})
                            .first_won),
                "%");
        }
    }
}

void report_odd_maps(RaceKind kind) {
    int maps = 0;
    int unfinished = 0;
    for (Seed seed = 0; maps < 3000; ++seed) {
        const TrackDraft draft = odd_map(seed, kind.game);
        const SharedTrack track =
            check_track(maps % 2 == 0 ? draft : with_features(draft, seed)).track;
        if (!track) {
            continue;
        }
        ++maps;
        Random random{seed};
        PerCar<Level> levels;
        std::ranges::generate(levels.values, [&] { return random.pick(all_of<Level>()); });
        const Rules rules = random.chance(50) ? Rules::modern : Rules::party;
        const int cars = random.within({2, count_of(all_cars)});
        unfinished += simulate(setup_for(kind, track, rules, seed, cars), levels).winner() ? 0 : 1;
    }
    report("races that nobody wins, on 3,000 odd maps", unfinished, "", 0);
}

void report_mode(RaceKind kind) {
    report_seats(kind);
    report_idlers(kind);
    report_late_player_in(kind);
    report_odd_maps(kind);
}

} // namespace

void bench_modes() {
    report_ladder(knockout_kind, 2);
    report_spells(knockout_kind, "the wait of one that is out", 0, 6);
    report_mode(knockout_kind);
    report_ladder(keepaway_kind, 9);
    report_spells(keepaway_kind, "a hold of the flag", 3, 8);
    report_tricks();
    report_mode(keepaway_kind);
}

} // namespace rally86
