#pragma once

#include "drivers/skill.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"
#include "support/memory_network.hpp"

#include <deque>

namespace rally86 {

/// A host and its guests in one `MemoryWorld`, with no screens. The computer drives every car, from
/// what its own machine would show.
class NetParty {
public:
    struct Machine {
        explicit Machine(MemoryWorld& world) : network(world) {}

        MemoryNetwork network;
        std::unique_ptr<NetSession> session;
        /// The race that has been given its drivers.
        std::shared_ptr<SharedRace> race;
        /// Each state of that race that it has shown, and each event that it has sounded.
        std::vector<Race> shown;
        std::vector<CarTurn> felt;
        /// It runs one tick in so many.
        int slowness = 1;
        int ticks_raced = 0;
        int ticks_waited = 0;
    };

    /// Connects and admits a guest on each line. The host's own line is perfect.
    NetParty(Seed seed, const std::vector<LineFaults>& lines, Level level = Level::normal);

    MemoryWorld& world() { return world_; }
    Host& host() { return dynamic_cast<Host&>(*machines_.front().session); }
    /// The host is 0.
    Machine& machine(int index) { return item(machines_, index); }
    Guest& guest(int index) { return dynamic_cast<Guest&>(*machine(index).session); }
    std::deque<Machine>& machines() { return machines_; }

    /// Starts a guest's program anew, with the ticket that it had.
    void start_guest(int index, Wish wish = Wish::drive);

    /// Lets in a machine that only watches, even in a race.
    void add_watcher(LineFaults line);

    /// Begins a race. Cars go to the machines in turn, starting with `first_owner`.
    void begin(const RaceSetup& setup, int first_owner = 0);

    void tick();
    void wait(Ticks ticks);
    /// Returns the ticks that it took. Throws after ten minutes.
    Ticks wait_until(const std::function<bool()>& holds);
    /// Waits until each machine that is still there has shown the end.
    void finish();

private:
    /// Starts a guest, and waits until the host has let it in.
    void join(int index, Wish wish);
    void sync(Machine& machine) const;

    MemoryWorld world_;
    Level level_;
    Ticks now_ = 0;
    std::deque<Machine> machines_;
};

/// How what a machine has shown compares with the race as it really went.
struct Audit {
    /// Frames with a flag, obstacle, crate, score, item, rival's wreck or winner that never was.
    int false_facts = 0;
    /// Frames with a car in a cell that it was not in then.
    int corrections = 0;
    /// For each move of a rival from frame to frame, the cells that it jumped.
    std::vector<double> jumps;
};

Audit audit(const NetParty::Machine& machine, const Replay& truth);

/// What watchers have cost the drivers of one race.
struct WatchedRace {
    /// Those of the drivers' machines, in all.
    int corrections = 0;
    int ticks_waited = 0;
    /// True if every watcher has recorded the host's replay.
    bool watchers_agree = true;
};

/// Races three machines on slow but steady lines, while so many watchers come in on bad ones.
WatchedRace run_watched_race(Seed seed, int watchers);

struct SessionVerdict {
    bool same_replays = false;
    int false_facts = 0;
};

/// Runs a race whose set-up and lines are drawn by chance, on two to four machines.
SessionVerdict run_random_session(Seed seed);

} // namespace rally86
