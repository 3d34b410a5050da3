#include "net/net_session.hpp"

#include "core/text.hpp"
#include "files/formats/replay_file.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

OwnCars OfferedRace::cars_of(MachineId machine) const {
    OwnCars cars;
    for (const CarId car : first_cars(start.setup.cars)) {
        cars[car] = offer.owners[car] == machine;
    }
    return cars;
}

std::string OfferedRace::names_at(MachineId machine) const {
    std::string names;
    for (const CarId car : first_cars(start.setup.cars)) {
        if (offer.owners[car] == machine) {
            names += names.empty() ? "" : ", ";
            names += start.names[car];
        }
    }
    return names;
}

OfferedRace read_offer(Offer offer) {
    Replay start = read_replay(parse_json(offer.replay));
    if (start.setup.solo() || !start.turns.empty()) {
        throw Failure{"net.bad_offer"};
    }
    for (std::string& name : start.names.values) {
        name = shorten(printable(name), longest_sent_name);
    }
    return {std::move(offer), std::move(start)};
}

bool NetSession::drives_own_cars() const {
    return race_ && std::ranges::all_of(all_cars, [this](CarId car) {
               return !offered_race_->cars_of(me_)[car] || race_->drives(car);
           });
}

bool NetSession::is_stood_in(CarId car) const {
    const std::optional<MachineId> owner =
        offered_race_ ? offered_race_->offer.owners[car] : std::nullopt;
    // A guest's first frames may come without a roster.
    if (!owner || !roster_[MachineId::host]) {
        return false;
    }
    if (race_ && race_->revealed().car(car).finished_at) {
        return race_->stand_ins()[car];
    }
    const bool is_cut_off = owner == me_ && host_silence() >= takeover_silence;
    return is_cut_off || !roster_[*owner] || roster_[*owner]->away;
}

void NetSession::set_offered_race(OfferedRace offered_race) {
    offered_race_ = std::move(offered_race);
    race_.reset();
    if (const Offer& offer = offered_race_->offer; offer.begins) {
        race_ = std::make_shared<SharedRace>(offered_race_->start, offered_race_->cars_of(me_),
                                             offer.input_delay);
    }
    set_stage(RaceStage::gathering);
}

void NetSession::set_stage(RaceStage stage, MachineId paused_by) {
    stage_ = stage;
    paused_by_ = paused_by;
    if (race_ && stage == RaceStage::desynced) {
        race_->mark_desynced();
    } else if (race_) {
        race_->clock().set_running(stage == RaceStage::running);
    }
}

} // namespace rally86
