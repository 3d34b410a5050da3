#include "net/protocol/input_log.hpp"

#include "race/session/replay.hpp"

#include <utility>

namespace rally86 {

PerCar<int> InputLog::counts() const {
    PerCar<int> all;
    for (const CarId car : all_cars) {
        all[car] = count(car);
    }
    return all;
}

std::optional<CarInput> InputLog::final_input(CarId car, int turn) const {
    return turn < count(car) ? std::optional{item(final_[car], turn)} : std::nullopt;
}

std::optional<CarInput> InputLog::known_input(CarId car, int turn) const {
    const InputRun& run = pending_[car];
    const bool is_pending = turn >= run.first && turn < run.end();
    return is_pending ? item(run.inputs, turn - run.first) : final_input(car, turn);
}

CarInput InputLog::last_final_input(CarId car) const {
    return final_[car].empty() ? CarInput{} : final_[car].back();
}

InputRun InputLog::run_from(CarId car, int turn) const {
    const int length = std::min(count(car) - turn, longest_run);
    if (length <= 0) {
        return {};
    }
    const auto first = final_[car].begin() + turn;
    return {turn, {first, first + length}};
}

void InputLog::accept(CarId car, const InputRun& run) {
    const int end = std::min(run.end(), most_replay_turns);
    while (count(car) >= run.first && count(car) < end) {
        final_[car].push_back(item(run.inputs, count(car) - run.first));
        ++changes_;
    }

    InputRun& pending = pending_[car];
    const int made_final = Range{0, count_of(pending.inputs)}.clamp(count(car) - pending.first);
    pending.inputs.erase(pending.inputs.begin(), pending.inputs.begin() + made_final);
    pending.first += made_final;
}

void InputLog::add_pending(CarId car, int turn, CarInput input) {
    InputRun& pending = pending_[car];
    if (pending.inputs.empty()) {
        pending.first = turn;
    }
    pending.inputs.push_back(input);
    ++changes_;
}

void InputLog::accept_pending() {
    for (const CarId car : all_cars) {
        accept(car, std::exchange(pending_[car], {}));
    }
}

} // namespace rally86
