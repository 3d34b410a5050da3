#pragma once

#include "race/state/car_input.hpp"
#include "track/cells/car_id.hpp"

#include <optional>
#include <vector>

namespace rally86 {

/// One car's pads for some turns in a row.
struct PadRun {
    int first = 0;
    std::vector<Pad> pads = {};

    /// The turn after its last.
    int end() const { return first + count_of(pads); }

    friend bool operator==(const PadRun&, const PadRun&) = default;
};

/// The most pads of one car in a packet.
inline constexpr int longest_run = 200;

/// The pads of a race that this machine knows of.
///
/// A pad is final once the host has it. A guest's own pads are pending until the host sends them
/// back, since the computer's take their place if the guest is cut off first.
class PadLog {
public:
    /// The turns for which a car's pads are final.
    int count(CarId car) const { return count_of(final_[car]); }
    PerCar<int> counts() const;
    std::optional<Pad> final_pad(CarId car, int turn) const;
    /// A pad that is final or pending.
    std::optional<Pad> known_pad(CarId car, int turn) const;
    Pad last_final_pad(CarId car) const;
    /// The final pads from a turn on, as many as a packet holds.
    PadRun run_from(CarId car, int turn) const;

    /// Makes final those pads of a run that carry on from the last final one.
    void accept(CarId car, const PadRun& run);

    const PadRun& pending(CarId car) const { return pending_[car]; }
    /// `turn` must follow the car's last pending pad, if it has any.
    void add_pending(CarId car, int turn, Pad pad);
    void drop_pending() { pending_ = {}; }
    /// For the host, which needs nobody's word.
    void accept_pending();

    /// It goes up with every pad that is added.
    std::size_t changes() const { return changes_; }

private:
    PerCar<std::vector<Pad>> final_;
    PerCar<PadRun> pending_;
    std::size_t changes_ = 0;
};

} // namespace rally86
