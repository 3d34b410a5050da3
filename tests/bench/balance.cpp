#include "bench/bench.hpp"
#include "drivers/simulation.hpp"
#include "race/session/lead_history.hpp"
#include "support/aimless_players.hpp"
#include "support/late_player.hpp"
#include "support/maps.hpp"
#include "support/odd_maps.hpp"
#include "track/checks/checks.hpp"

#include <fmt/format.h>

namespace rally86 {

// How close races are. The seeds are fixed, so these figures are the same on every machine.

namespace {

constexpr int races_on_a_circuit = 20;
constexpr int rally_races = 200;

/// Some races of two cars. Each list has an entry for each race.
struct Sample {
    Figures first_won;
    Figures half_way_leader_won;
    Figures lead_changes;
    /// In seconds, on a circuit.
    Figures margins;
    Figures losing_scores;
    Figures first_crashes;

    void add(RaceSession session) {
        LeadHistory history;
        int whole_way = 0;
        std::optional<CarId> half_way_leader;
        play_out(session, [&](const Race& race, const CarTurn& /*car_turn*/) {
            history.observe(race);
            if (!half_way_leader && (race.between_turns() || race.winner())) {
                const CarId leader = race.standings().front();
                whole_way = std::max(whole_way, race.distance_to_goal(leader));
                if (2 * race.distance_to_goal(leader) <= whole_way) {
                    half_way_leader = leader;
                }
            }
        });
        const Race& race = session.race();
        const CarId loser = race.standings().back();
        first_won.push_back(race.winner() == CarId::first ? 1 : 0);
        half_way_leader_won.push_back(race.winner() == half_way_leader ? 1 : 0);
        lead_changes.push_back(history.changes());
        margins.push_back(static_cast<double>(time_behind(race, loser)) / ticks_per_second);
        losing_scores.push_back(race.car(loser).score);
        first_crashes.push_back(race.car(CarId::first).crashes);
    }
};

const std::vector<SharedTrack>& circuits() {
    static const std::vector<SharedTrack> all = shipped(Game::track);
    return all;
}

/// The default arena, which is null, and then the shipped ones.
const std::vector<SharedTrack>& arenas() {
    static const std::vector<SharedTrack> all = [] {
        std::vector<SharedTrack> tracks = shipped(Game::rally);
        tracks.insert(tracks.begin(), nullptr);
        return tracks;
    }();
    return all;
}

/// Races on each of the tracks, where null is Rally's default arena. The late player drives `$` if
/// no level does.
Sample sample(const std::vector<SharedTrack>& tracks, int races, Rules rules,
              std::optional<Level> first, Level second) {
    Sample all;
    Seed seed = 0;
    for (const SharedTrack& track : tracks) {
        RaceSetup setup{
            .game = track ? track->draft.game : Game::rally, .rules = rules, .track = track};
        setup.goal = setup.map()->draft.goal();
        for (int count = 0; count < races; ++count) {
            setup.seed = ++seed;
            RaceSession session = computer_session(setup, {{first.value_or(second), second}});
            if (!first) {
                session.set_source(CarId::first, LatePlayer{session.race(), CarId::first});
            }
            all.add(std::move(session));
        }
    }
    return all;
}

Sample on_circuits(Rules rules, std::optional<Level> first, Level second) {
    return sample(circuits(), races_on_a_circuit, rules, first, second);
}

Sample in_rally(Rules rules, std::optional<Level> first, Level second) {
    return sample({nullptr}, rally_races, rules, first, second);
}

void report_modern() {
    const Sample hard = on_circuits(Rules::modern, Level::hard, Level::hard);
    report("modern, hard and hard: the half-way leader wins", percent(hard.half_way_leader_won),
           "%", 80);
    report_at_least("the same: changes of lead, median", percentile(hard.lead_changes, 50), "", 2);

    Figures shares;
    for (const Level level : {Level::easy, Level::normal, Level::hard}) {
        for (const SharedTrack& track : circuits()) {
            const double share =
                percent(sample({track}, 200, Rules::modern, level, level).first_won);
            shares.push_back(std::max(share, 100 - share));
        }
    }
    report("modern, equals: one car wins, on the least even circuit", std::ranges::max(shares), "%",
           65);
}

void report_party() {
    const Sample equals = on_circuits(Rules::party, Level::normal, Level::normal);
    report("party, normal and normal: the half-way leader wins",
           percent(equals.half_way_leader_won), "%", 65);
    report_at_least("the same: changes of lead, median", percentile(equals.lead_changes, 50), "",
                    4);

    const Sample upper = on_circuits(Rules::party, Level::hard, Level::normal);
    report("party, hard and normal: median margin", percentile(upper.margins, 50), "s", 2);
    report_at_least("the same: hard wins", percent(upper.first_won), "%", 70, 92);
    const Sample upper_rally = in_rally(Rules::party, Level::hard, Level::normal);
    report_at_least("the same: the loser's flags in Rally, mean", mean(upper_rally.losing_scores),
                    "", 12);
    report("the same: hard wins in Rally", percent(upper_rally.first_won), "%");

    const Sample lower = on_circuits(Rules::party, Level::normal, Level::easy);
    report("party, normal and easy: median margin", percentile(lower.margins, 50), "s", 9);
    report("the same: normal wins", percent(lower.first_won), "%");
    report_at_least("the same: the loser's flags in Rally, mean",
                    mean(in_rally(Rules::party, Level::normal, Level::easy).losing_scores), "", 7);
}

void report_party_rivals() {
    constexpr int races_in_an_arena = 50;
    Figures track;
    Figures open_field;
    Figures all_arenas;
    for (Level level = Level::one; level <= Level::seven; level = stepped(level, 1)) {
        const Level better = stepped(level, 2);
        track.push_back(percent(on_circuits(Rules::party, better, level).first_won));
        open_field.push_back(percent(in_rally(Rules::party, better, level).first_won));
        all_arenas.push_back(
            percent(sample(arenas(), races_in_an_arena, Rules::party, better, level).first_won));
    }
    report_at_least("party, a rival beats the one two below, least in Track",
                    std::ranges::min(track), "%", 65);
    report_at_least("the same in Rally", std::ranges::min(open_field), "%", 65);
    report_at_least("the same in Rally, over all arenas", std::ranges::min(all_arenas), "%", 65);
}

/// The races take the arenas in turn. The flags are the mean in the arena that gives most.
void report_aimless(Aimless way) {
    constexpr Seed rallies = 1000;
    constexpr int goal = 11;
    int wins = 0;
    Figures means;
    for (const Level rival : {Level::three, Level::six, Level::nine}) {
        std::vector<Figures> flags(arenas().size());
        for (Seed seed = 0; seed < rallies; ++seed) {
            const std::size_t arena = seed % arenas().size();
            const Race race = aimless_race(
                {.rules = Rules::party, .track = arenas()[arena], .goal = goal, .seed = seed}, way,
                rival);
            wins += race.winner() == CarId::first ? 1 : 0;
            flags[arena].push_back(race.car(CarId::first).score);
        }
        std::ranges::transform(flags, std::back_inserter(means), mean);
    }
    report(fmt::format("party, {}: wins against 3, 6 and 9", name_of(way)), wins, "", 0);
    report("the same: flags of 11, mean where it takes most", std::ranges::max(means), "",
           steers_to_near_flags(way) ? std::nullopt : std::optional{1.0});
}

/// The time of a lap alone over that of the shortest way, on each circuit.
Figures paces_of(Level level) {
    constexpr int laps = 50;
    Figures paces;
    for (const SharedTrack& track : circuits()) {
        const Race race =
            simulate({.game = Game::track, .track = track, .goal = laps, .cars = 1}, {{level}});
        paces.push_back(static_cast<double>(race.turns()) / laps / track->circuit->lap_length());
    }
    return paces;
}

void report_rivals() {
    Figures wins;
    for (const Level level : all_of<Level>()) {
        const Figures paces = paces_of(level);
        report(fmt::format("rival {}: a lap over the shortest way ({:.2f} to {:.2f}), mean",
                           name_of(level), std::ranges::min(paces), std::ranges::max(paces)),
               mean(paces), "");
        if (level != Level::one) {
            wins.push_back(
                percent(on_circuits(Rules::modern, level, stepped(level, -1)).first_won));
            wins.push_back(percent(in_rally(Rules::modern, level, stepped(level, -1)).first_won));
        }
    }
    report_at_least("a rival beats the one below, least in either game", std::ranges::min(wins),
                    "%", 60);
}

void report_late_player() {
    for (const Rules rules : {Rules::modern, Rules::party}) {
        for (const Level level : {Level::three, Level::five, Level::seven}) {
            const Sample track = on_circuits(rules, std::nullopt, level);
            const std::string who =
                fmt::format("{}, the late player against {}", name_of(rules), name_of(level));
            report(who + ": wins in Track", percent(track.first_won), "%");
            report("the same: crashes in a race", mean(track.first_crashes), "");
            report("the same: wins in Rally",
                   percent(in_rally(rules, std::nullopt, level).first_won), "%");
        }
    }
}

void report_endings() {
    int maps = 0;
    int unfinished = 0;
    for (Seed seed = 0; maps < 5000; ++seed) {
        const Game game = seed % 4 == 0 ? Game::rally : Game::track;
        const SharedTrack track = check_track(odd_map(seed, game)).track;
        if (!track) {
            continue;
        }
        ++maps;
        Random random{seed};
        for (const Rules rules : all_of<Rules>()) {
            PerCar<Level> levels;
            std::ranges::generate(levels.values, [&] { return random.pick(all_of<Level>()); });
            const int cars = random.within({2, ruleset_of(rules).most_cars});
            const RaceSetup setup{.game = game,
                                  .rules = rules,
                                  .track = track,
                                  .goal = track->draft.goal(),
                                  .seed = seed,
                                  .cars = cars};
            unfinished += simulate(setup, levels).over() ? 0 : 1;
        }
    }
    report("races that never end, on 5,000 odd maps under all rules", unfinished, "", 0);
}

} // namespace

void bench_balance() {
    report_modern();
    report_party();
    report_party_rivals();
    std::ranges::for_each(all_of<Aimless>(), report_aimless);
    report_rivals();
    report_late_player();
    report_endings();
    bench_modes();
}

} // namespace rally86
