#include "net/protocol/input_log.hpp"

#include "race/session/replay.hpp"

#include <utility>

namespace rally86 {

PerCar<int> PadLog::counts() const {
    PerCar<int> all;
    for (const CarId car : all_cars) {
        all[car] = count(car);
    }
    return all;
}

std::optional<Pad> PadLog::final_pad(CarId car, int turn) const {
    return turn < count(car) ? std::optional{item(final_[car], turn)} : std::nullopt;
}

std::optional<Pad> PadLog::known_pad(CarId car, int turn) const {
    const PadRun& run = pending_[car];
    const bool is_pending = turn >= run.first && turn < run.end();
    return is_pending ? item(run.pads, turn - run.first) : final_pad(car, turn);
}

Pad PadLog::last_final_pad(CarId car) const {
    return final_[car].empty() ? Pad{} : final_[car].back();
}

PadRun PadLog::run_from(CarId car, int turn) const {
    const int length = std::min(count(car) - turn, longest_run);
    if (length <= 0) {
        return {};
    }
    const auto first = final_[car].begin() + turn;
    return {turn, {first, first + length}};
}

void PadLog::accept(CarId car, const PadRun& run) {
    const int end = std::min(run.end(), most_replay_turns);
    while (count(car) >= run.first && count(car) < end) {
        final_[car].push_back(item(run.pads, count(car) - run.first));
        ++changes_;
    }

    PadRun& pending = pending_[car];
    const int made_final = Range{0, count_of(pending.pads)}.clamp(count(car) - pending.first);
    pending.pads.erase(pending.pads.begin(), pending.pads.begin() + made_final);
    pending.first += made_final;
}

void PadLog::add_pending(CarId car, int turn, Pad pad) {
    PadRun& pending = pending_[car];
    if (pending.pads.empty()) {
        pending.first = turn;
    }
    pending.pads.push_back(pad);
    ++changes_;
}

void PadLog::accept_pending() {
    for (const CarId car : all_cars) {
        accept(car, std::exchange(pending_[car], {}));
    }
}

} // namespace rally86
