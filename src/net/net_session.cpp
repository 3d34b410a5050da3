#include "net/net_session.hpp"

#include "core/text.hpp"
#include "files/replay_file.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

OwnCars Fixture::cars_of(MachineId machine) const {
    OwnCars cars;
    for (const CarId car : first_cars(start.setup.cars)) {
        cars[car] = offer.owners[car] == machine;
    }
    return cars;
}

std::string Fixture::names_at(MachineId machine) const {
    std::string names;
    for (const CarId car : first_cars(start.setup.cars)) {
        if (offer.owners[car] == machine) {
            names += names.empty() ? "" : ", ";
            names += start.names[car];
        }
    }
    return names;
}

Fixture read_fixture(Offer offer) {
    Replay start = read_replay(parse_json(offer.replay));
    if (start.setup.solo() || !start.turns.empty()) {
        throw Failure{Message{"net.bad_offer"}};
    }
    for (std::string& name : start.names.values) {
        name = shorten(printable(name), longest_sent_name);
    }
    return {std::move(offer), std::move(start)};
}

bool NetSession::is_at_the_wheel() const {
    return race_ && std::ranges::all_of(all_cars, [this](CarId car) {
               return !fixture_->cars_of(me_)[car] || race_->drives(car);
           });
}

void NetSession::set_fixture(Fixture fixture) {
    fixture_ = std::move(fixture);
    race_.reset();
    if (const Offer& offer = fixture_->offer; offer.begins) {
        race_ = std::make_shared<SharedRace>(fixture_->start, fixture_->cars_of(me_),
                                             offer.input_delay);
    }
    set_stage(RaceStage::gathering);
}

void NetSession::set_stage(RaceStage stage, MachineId paused_by) {
    stage_ = stage;
    paused_by_ = paused_by;
    if (race_ && stage == RaceStage::out_of_step) {
        race_->fall_out_of_step();
    } else if (race_) {
        race_->clock().set_running(stage == RaceStage::running);
    }
}

} // namespace rally86
