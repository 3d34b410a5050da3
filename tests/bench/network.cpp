#include "bench/bench.hpp"
#include "support/net_party.hpp"
#include "track/generate/generator.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

constexpr LineFaults clean_line{.round_trip = 150};
constexpr LineFaults poor_line{.round_trip = 250, .jitter = 30, .lost = 5};

/// Rally and Track in turn, and in each the host has every car in turn.
RaceSetup setup_of(int number, int cars, int speed = default_speed) {
    RaceSetup setup{
        .speed = speed, .goal = 7, .seed = Random{static_cast<Seed>(number)}.next(), .cars = cars};
    if (number / 4 % 2 == 1) {
        static const SharedTrack circuit = generate_map(1);
        setup.game = Game::track;
        setup.track = circuit;
        setup.goal = 2;
    }
    return setup;
}

struct LineFigures {
    int races = 0;
    int host_wins = 0;
    int corrections = 0;
    std::int64_t ticks_raced = 0;
    std::int64_t ticks_waited = 0;
    Figures jumps;
    Ticks input_delay = 0;
    /// The most that any machine has sent in any second of a race.
    std::int64_t most_bytes = 0;

    double host_share() const { return 100.0 * host_wins / races; }
    double waiting() const {
        return 100.0 * static_cast<double>(ticks_waited) / static_cast<double>(ticks_raced);
    }
};

std::int64_t most_bytes_in_a_second(NetParty& party) {
    std::int64_t most = 0;
    party.wait_until([&] { return party.host().race()->countdown() == 0; });
    while (!party.host().race()->revealed().over()) {
        for (NetParty::Machine& machine : party.machines()) {
            machine.network.bytes_sent = 0;
        }
        party.wait(ticks_per_second);
        for (const NetParty::Machine& machine : party.machines()) {
            most = std::max(most, machine.network.bytes_sent);
        }
    }
    return most;
}

LineFigures race_on(LineFaults line, int machines, int races, int speed = default_speed) {
    LineFigures totals{.races = races, .jumps = {}};
    for (int number = 0; number < races; ++number) {
        NetParty party{static_cast<Seed>(number),
                       std::vector(static_cast<std::size_t>(machines - 1), line)};
        party.begin(setup_of(number, machines, speed), number % machines);
        totals.most_bytes = std::max(totals.most_bytes, most_bytes_in_a_second(party));
        party.finish();

        const SharedRace& race = *party.host().race();
        const Offer& offer = party.host().offered_race()->offer;
        totals.host_wins +=
            offer.owners[race.revealed().winner().value()] == MachineId::host ? 1 : 0;
        totals.input_delay = std::max(totals.input_delay, offer.input_delay);
        for (const NetParty::Machine& machine : party.machines()) {
            const Audit found = audit(machine, race.recording());
            totals.corrections += found.corrections;
            totals.jumps.insert(totals.jumps.end(), found.jumps.begin(), found.jumps.end());
            totals.ticks_raced += machine.ticks_raced;
            totals.ticks_waited += machine.ticks_waited;
        }
    }
    return totals;
}

/// The seconds from the end of each cut until the guest drives again.
Figures times_to_rejoin(LineFaults line) {
    Figures times;
    for (Seed seed = 0; seed < 200; ++seed) {
        NetParty party{seed, {line}};
        party.begin({.goal = 99, .seed = seed});
        party.wait(countdown_length + ticks_per_second +
                   party.world().random.below(ticks_per_second));
        party.machine(1).network.cut(true);
        party.wait(10 * ticks_per_second + party.world().random.below(ticks_per_second));
        party.machine(1).network.cut(false);
        const SharedRace& race = *party.guest(1).race();
        const Ticks taken = party.wait_until([&] {
            const bool caught_up = party.host().race()->shown().turns() - race.shown().turns() < 5;
            return caught_up && race.drives(CarId::second);
        });
        times.push_back(static_cast<double>(taken) / ticks_per_second);
    }
    return times;
}

void bench_sessions() {
    constexpr Seed sessions = 10'000;
    int different = 0;
    int false_facts = 0;
    for (Seed seed = 0; seed < sessions; ++seed) {
        const SessionVerdict verdict = run_random_session(seed);
        different += verdict.same_replays ? 0 : 1;
        false_facts += verdict.false_facts;
    }
    report("Any line, 10,000 sessions: those whose replays differ", different, "", 0);
    report("  frames with a false flag, score or winner", false_facts, "", 0);
}

void bench_watchers() {
    int corrections = 0;
    int added_corrections = 0;
    int added_waits = 0;
    int disagreeing = 0;
    for (Seed seed = 0; seed < 300; ++seed) {
        const WatchedRace alone = run_watched_race(seed, 0);
        const WatchedRace watched = run_watched_race(seed, most_watchers);
        corrections += alone.corrections;
        added_corrections += std::max(watched.corrections - alone.corrections, 0);
        added_waits += std::max(watched.ticks_waited - alone.ticks_waited, 0);
        disagreeing += watched.watchers_agree ? 0 : 1;
    }
    report("Three machines, up to 240 ms, 300 races: corrections", corrections, "");
    report("  added by four watchers on bad lines", added_corrections, "", 0);
    report("  ticks of waiting that they add", added_waits, "", 0);
    report("  races in which a watcher's replay differs", disagreeing, "", 0);
}

} // namespace

void bench_network() {
    const LineFigures clean = race_on(clean_line, 2, 1000);
    report("150 ms, two machines, 1,000 races: corrections", clean.corrections, "", 0);
    report_at_least("  won by the host", clean.host_share(), "%", 45, 55);

    const LineFigures poor = race_on(poor_line, 2, 1000);
    report("250 ms, 30 ms of jitter, 5% lost, 1,000 races: waiting", poor.waiting(), "%", 1);
    report("  a rival's jump in cells, 99th percentile", percentile(poor.jumps, 99), "", 3);
    report_at_least("  won by the host", poor.host_share(), "%", 45, 55);
    report("  input delay in ticks", poor.input_delay, "", longest_input_delay);

    const LineFigures crowd = race_on(clean_line, 4, 1000);
    report_at_least("150 ms, four machines, 1,000 races: won by the host", crowd.host_share(), "%",
                    20, 30);
    const LineFigures poor_crowd = race_on(poor_line, 4, 100);
    report("The poor line, four machines, 100 races: waiting", poor_crowd.waiting(), "%");
    report("  a rival's jump in cells, 99th percentile", percentile(poor_crowd.jumps, 99), "");

    const std::int64_t most_bytes =
        std::max({clean.most_bytes, poor.most_bytes, crowd.most_bytes, poor_crowd.most_bytes,
                  race_on(poor_line, 4, 40, speeds.most).most_bytes});
    report("Sent by one machine in its busiest second", static_cast<double>(most_bytes) / 1000,
           "KB", 10);

    report("Back after a cut of 10 s at 150 ms, slowest of 200",
           percentile(times_to_rejoin(clean_line), 100), "s", 2);
    const Figures on_poor_line = times_to_rejoin(poor_line);
    report("  on the poor line, median", percentile(on_poor_line, 50), "s", 2);
    report("  on the poor line, slowest", percentile(on_poor_line, 100), "s");
    bench_watchers();
    bench_sessions();
}

} // namespace rally86
