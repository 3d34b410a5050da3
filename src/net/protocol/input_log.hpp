#pragma once

#include "race/state/car_input.hpp"
#include "track/cells/car_id.hpp"

#include <optional>
#include <vector>

namespace rally86 {

/// One car's inputs for some turns in a row.
struct InputRun {
    int first = 0;
    std::vector<CarInput> inputs = {};

    /// The turn after its last.
    int end() const { return first + count_of(inputs); }

    bool operator==(const InputRun&) const = default;
};

/// The most inputs of one car in a packet.
inline constexpr int longest_run = 200;

/// The inputs of a race that this machine knows of.
///
/// An input is final once the host has it. A guest's own inputs are pending until the host sends
/// them back, since the computer's take their place if the guest is cut off first.
class InputLog {
public:
    /// The turns for which a car's inputs are final.
    int count(CarId car) const { return count_of(final_[car]); }
    PerCar<int> counts() const;
    std::optional<CarInput> final_input(CarId car, int turn) const;
    /// An input that is final or pending.
    std::optional<CarInput> known_input(CarId car, int turn) const;
    CarInput last_final_input(CarId car) const;
    /// The final inputs from a turn on, as many as a packet holds.
    InputRun run_from(CarId car, int turn) const;

    /// Makes final those inputs of a run that carry on from the last final one.
    void accept(CarId car, const InputRun& run);

    const InputRun& pending(CarId car) const { return pending_[car]; }
    /// `turn` must follow the car's last pending input, if it has any.
    void add_pending(CarId car, int turn, CarInput input);
    void drop_pending() { pending_ = {}; }
    /// For the host, whose own inputs are final at once.
    void accept_pending();

    /// It goes up with every input that is added.
    std::size_t changes() const { return changes_; }

private:
    PerCar<std::vector<CarInput>> final_;
    PerCar<InputRun> pending_;
    std::size_t changes_ = 0;
};

} // namespace rally86
