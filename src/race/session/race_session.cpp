#include "race/session/race_session.hpp"

namespace rally86 {

void RaceSession::record(const PerCar<std::string>& names) {
    recording_.names = names;
    records_ = true;
}

bool RaceSession::step(const Watcher& watcher) {
    const InputSource& source = sources_[race_.due()];
    if (race_.over() || !source) {
        return false;
    }
    const std::optional<CarInput> input = source(race_);
    if (!input) {
        return false;
    }
    if (records_) {
        recording_.record(race_, *input);
    }
    const CarTurn car_turn = race_.play(*input);
    if (watcher) {
        watcher(race_, car_turn);
    }
    return true;
}

void RaceSession::tick(const Watcher& watcher) {
    ++since_car_turn_;
    while (since_car_turn_ >= race_.ticks_until_due() && step(watcher)) {
        since_car_turn_ = 0;
    }
}

void RaceSession::run_while(const std::function<bool(const Race&)>& goes_on,
                            const Watcher& watcher) {
    while (goes_on(race_) && step(watcher)) {
    }
}

void RaceSession::run_to(int turns, const Watcher& watcher) {
    run_while([turns](const Race& race) { return race.turns() < turns; }, watcher);
}

void RaceSession::run_to_end(const Watcher& watcher) {
    run_while([](const Race& /*race*/) { return true; }, watcher);
}

} // namespace rally86
