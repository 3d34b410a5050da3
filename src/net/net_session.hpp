#pragma once

#include "net/protocol/link.hpp"
#include "net/shared_race.hpp"

#include <memory>

namespace rally86 {

/// An offer, with its replay read and checked.
struct OfferedRace {
    Offer offer;
    /// The set-up and the names.
    Replay start;

    OwnCars cars_of(MachineId machine) const;
    /// The names of a machine's drivers, with commas between them.
    std::string names_at(MachineId machine) const;
};

/// Checks the map like that of any replay. Throws a `Failure` if the offer is invalid.
OfferedRace read_offer(Offer offer);

/// What a host and a guest have in common, which is all that a race needs of them.
class NetSession {
public:
    NetSession() = default;
    NetSession(const NetSession&) = delete;
    NetSession& operator=(const NetSession&) = delete;
    virtual ~NetSession() = default;

    /// Receives, plays and sends. Call it in every tick, whatever screen is up.
    virtual void tick() = 0;
    /// Tells the others that this machine is leaving. Without it they find out by its silence.
    virtual void say_goodbye(Parting parting) = 0;
    /// Any machine but a watcher may pause the race for all, and resume it.
    virtual void set_paused(bool paused) = 0;
    /// For how long the host has been silent.
    virtual Ticks host_silence() const { return 0; }

    MachineId me() const { return me_; }
    const MachineRoster& roster() const { return roster_; }
    /// The race that is under way, just over, or being set up.
    const std::optional<OfferedRace>& offered_race() const { return offered_race_; }
    /// Null unless the offered race has begun.
    const std::shared_ptr<SharedRace>& race() const { return race_; }
    /// False for a watcher, and while no race has been offered.
    bool has_cars(MachineId machine) const {
        return offered_race_ && contains(offered_race_->offer.owners.values, machine);
    }
    /// True if a race has begun, and this machine makes the inputs of all its own cars in it.
    bool drives_own_cars() const;
    /// True while the computer drives a car in the place of a guest that is silent or has gone.
    bool is_stood_in(CarId car) const;
    RaceStage stage() const { return stage_; }
    MachineId paused_by() const { return paused_by_; }

protected:
    void set_me(MachineId me) { me_ = me; }
    void set_roster(const MachineRoster& roster) { roster_ = roster; }
    /// Ends any race, and begins the offered one if `Offer::begins` is set.
    void set_offered_race(OfferedRace offered_race);
    void set_stage(RaceStage stage, MachineId paused_by = MachineId::host);
    int offer_number() const { return offered_race_ ? offered_race_->offer.number : 0; }

private:
    MachineId me_ = MachineId::host;
    MachineRoster roster_;
    std::optional<OfferedRace> offered_race_;
    std::shared_ptr<SharedRace> race_;
    RaceStage stage_ = RaceStage::gathering;
    MachineId paused_by_ = MachineId::host;
};

} // namespace rally86
