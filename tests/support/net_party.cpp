#include "support/net_party.hpp"

#include "drivers/driver.hpp"
#include "files/formats/replay_file.hpp"
#include "race/session/replaying.hpp"
#include "track/generate/generator.hpp"

namespace rally86 {

NetParty::NetParty(Seed seed, const std::vector<LineFaults>& lines, Level level)
    : world_(seed), level_(level) {
    Machine& first = machines_.emplace_back(world_);
    first.session = std::make_unique<Host>(first.network.listen({}));
    host().set_free_seats({.count = count_of(lines)});
    for (const LineFaults& line : lines) {
        MemoryNetwork& network = machines_.emplace_back(world_).network;
        network.line = line;
        network.phase = world_.random.below(1'000'000 / ticks_per_second);
        join(count_of(machines_) - 1, Wish::drive);
    }
    wait(2 * ticks_per_second); // The round trips are measured in the lobby.
}

void NetParty::start_guest(int index, Wish wish) {
    const Address address = address_of({machine(0).network.ip});
    machine(index).session =
        std::make_unique<Guest>(machine(index).network, address, std::vector<std::string>{"Guest"},
                                static_cast<Ticket>(index), wish);
}

void NetParty::add_watcher(LineFaults line) {
    machines_.emplace_back(world_).network.line = line;
    host().set_free_seats({.racing = true, .to_watch = 1});
    join(count_of(machines_) - 1, Wish::watch);
}

void NetParty::join(int index, Wish wish) {
    start_guest(index, wish);
    wait_until([&] {
        // A bad line can lose every handshake until the guest gives up. A person would try again.
        if (const auto& ending = guest(index).ending();
            ending && ending->text() == "net.no_answer") {
            start_guest(index, wish);
        }
        host().admit(guest(index).ticket());
        return guest(index).is_seated();
    });
}

void NetParty::begin(const RaceSetup& setup, int first_owner) {
    Offer offer{.begins = true, .replay = replay_text({setup, {{"A", "B", "C", "D"}}})};
    for (const CarId car : first_cars(setup.cars)) {
        const int owner = (first_owner + static_cast<int>(car)) % count_of(machines_);
        offer.owners[car] = machine(owner).session->me();
    }
    const std::shared_ptr<SharedRace> last = host().race();
    host().offer(offer);
    wait_until([&] { return host().race() != last; });
}

void NetParty::sync(Machine& machine) const {
    const NetSession& session = *machine.session;
    if (machine.race != session.race()) {
        machine.race = session.race();
        machine.shown.clear();
        machine.felt.clear();
        for (const CarId car : all_cars) {
            if (machine.race && session.offered_race()->cars_of(session.me())[car]) {
                machine.race->set_source(car, driver_source(machine.race->shown(), car, level_));
                machine.race->set_listener({.on_feedback = [&machine](const CarTurn& car_turn) {
                    machine.felt.push_back(car_turn);
                }});
            }
        }
    }
    if (const auto& race = machine.race; race && race->has_changed()) {
        if (machine.shown.empty() || machine.shown.back().state() != race->shown().state()) {
            machine.shown.push_back(race->shown());
        }
    }
    if (machine.race && machine.race->countdown() == 0 && !machine.race->revealed().over()) {
        ++machine.ticks_raced;
        machine.ticks_waited += machine.race->is_waiting() ? 1 : 0;
    }
}

void NetParty::tick() {
    world_.tick();
    ++now_;
    for (Machine& each : machines_) {
        if (each.session && now_ % each.slowness == 0) {
            each.session->tick();
            sync(each);
        }
    }
}

void NetParty::wait(Ticks ticks) {
    for (; ticks > 0; --ticks) {
        tick();
    }
}

Ticks NetParty::wait_until(const std::function<bool()>& holds) {
    Ticks waited = 0;
    for (; !holds(); ++waited) {
        if (waited == 600 * ticks_per_second) {
            throw std::runtime_error("the party has waited for ten minutes");
        }
        tick();
    }
    return waited;
}

void NetParty::finish() {
    wait_until([this] {
        return std::ranges::all_of(machines_, [this](const Machine& each) {
            const auto* guest = dynamic_cast<const Guest*>(each.session.get());
            if (!each.session || (guest != nullptr && guest->ending())) {
                return true;
            }
            return each.race && each.race->revealed().over() &&
                   each.session->offered_race()->offer.number ==
                       host().offered_race()->offer.number;
        });
    });
}

namespace {

/// A flag or an item may go out of sight early, and a wreck may be cleared early.
bool has_facts_of(const Race& shown, const Race& real, OwnCars own) {
    const auto car_agrees = [&](CarId id) {
        const Car& car = shown.car(id);
        const Car& truly = real.car(id);
        return car.score == truly.score && car.finished_at == truly.finished_at &&
               (!car.kit.item || car.kit.item == truly.kit.item) &&
               (own[id] || !car.wrecked || truly.wrecked);
    };
    const Field& field = shown.field();
    return (!shown.flag() || shown.flag() == real.flag()) && shown.winner() == real.winner() &&
           shown.mode().carrier() == real.mode().carrier() &&
           std::ranges::all_of(shown.cars(), car_agrees) &&
           field.obstacles == real.field().obstacles && field.crates == real.field().crates &&
           shown.state().slicks == real.state().slicks &&
           shown.state().rockets == real.state().rockets;
}

LineFaults random_line(Random& random) {
    const int round_trip = random.below(300);
    return {.round_trip = round_trip,
            .jitter = random.below(std::min(round_trip / 2, 50) + 1),
            .lost = random.below(16),
            .doubled = random.below(11)};
}

RaceSetup random_setup(Random& random, int machines) {
    RaceSetup setup{.game = random.pick(all_of<Game>()),
                    .rules = random.pick(all_of<Rules>()),
                    .speed = random.within({4, 9}),
                    .seed = random.next()};
    if (setup.ruleset().most_cars < machines) {
        setup.rules = Rules::party;
    }
    setup.cars = random.within({machines, setup.ruleset().most_cars});
    setup.goal = setup.game == Game::rally ? 3 : 1;
    if (setup.game == Game::track) {
        static const std::array circuits{generate_map(1), generate_map(2), generate_map(3)};
        setup.track = random.pick(circuits);
    }
    setup.mode = random.pick(modes_for(setup.game, setup.ruleset()));
    setup.goal += setup.mode == RaceMode::knockout ? 1 : 0;
    return setup;
}

} // namespace

Audit audit(const NetParty::Machine& machine, const Replay& truth) {
    RaceSession session = session_of(std::make_shared<const Replay>(truth));
    std::vector<Race> history{session.race()};
    session.run_to_end(
        [&](const Race& race, const CarTurn& /*car_turn*/) { history.push_back(race); });

    const OwnCars own = machine.session->offered_race()->cars_of(machine.session->me());
    Audit found;
    // The facts must be those of real moments, in their order.
    auto moment = history.begin();
    const Race* before = &history.front();
    for (const Race& shown : machine.shown) {
        const auto agrees = std::find_if(moment, history.end(), [&](const Race& real) {
            return has_facts_of(shown, real, own);
        });
        found.false_facts += agrees == history.end() ? 1 : 0;
        moment = agrees == history.end() ? moment : agrees;

        const Race& real = item(history, std::min(shown.state().car_turns, count_of(history) - 1));
        bool misplaced = false;
        for (const CarId id : shown.cars()) {
            misplaced = misplaced || shown.car(id).at != real.car(id).at;
            if (const int jump = distance(before->car(id).at, shown.car(id).at);
                !own[id] && jump > 0) {
                found.jumps.push_back(jump);
            }
        }
        found.corrections += misplaced ? 1 : 0;
        before = &shown;
    }
    return found;
}

WatchedRace run_watched_race(Seed seed, int watchers) {
    constexpr int drivers = 3;
    Random random{seed};
    NetParty party{seed, {{.round_trip = 100}, {.round_trip = 240}}};
    party.begin(random_setup(random, drivers));
    for (int count = 0; count < watchers; ++count) {
        party.add_watcher({.round_trip = 100 + 130 * count, .jitter = 40, .lost = 10});
    }
    party.wait_until([&] {
        return std::all_of(party.machines().begin(), party.machines().begin() + drivers,
                           [](const NetParty::Machine& each) {
                               return each.race && each.race->revealed().over();
                           });
    });
    party.wait(3 * ticks_per_second);

    const Replay& truth = party.host().race()->recording();
    WatchedRace found;
    for (int index = 0; index < count_of(party.machines()); ++index) {
        const NetParty::Machine& machine = party.machine(index);
        if (index < drivers) {
            found.corrections += audit(machine, truth).corrections;
            found.ticks_waited += machine.ticks_waited;
        } else if (machine.race) { // A short race may be over before a watcher is in.
            found.watchers_agree = found.watchers_agree &&
                                   replay_text(machine.race->recording()) == replay_text(truth);
        }
    }
    return found;
}

SessionVerdict run_random_session(Seed seed) {
    Random random{seed};
    std::vector<LineFaults> lines(static_cast<std::size_t>(random.within({1, 3})));
    std::ranges::generate(lines, [&] { return random_line(random); });
    NetParty party{seed, lines};
    party.begin(random_setup(random, count_of(lines) + 1), random.below(4));

    // In one session of four, a line is cut for up to eight seconds, in one direction or both.
    if (random.chance(25)) {
        party.wait(countdown_length + random.below(4 * ticks_per_second));
        MemoryNetwork& network = party.machine(random.within({1, count_of(lines)})).network;
        network.line.cut_inwards = random.chance(70);
        network.line.cut_outwards = !network.line.cut_inwards || random.chance(60);
        party.wait(random.below(8 * ticks_per_second));
        network.cut(false);
    }
    party.finish();

    const Replay& truth = party.host().race()->recording();
    SessionVerdict verdict{.same_replays = true};
    for (const NetParty::Machine& machine : party.machines()) {
        verdict.same_replays = verdict.same_replays && machine.race &&
                               replay_text(machine.race->recording()) == replay_text(truth);
        verdict.false_facts += machine.race ? audit(machine, truth).false_facts : 0;
    }
    return verdict;
}

} // namespace rally86
