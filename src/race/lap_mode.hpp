#pragma once

#include "race/mode.hpp"

namespace rally86 {

/// Track: a lap of the circuit scores a point.
class LapMode final : public Mode {
public:
    /// After the win, the other cars have so many turns to finish. While one of them is still
    /// gaining ground, they have up to `longest_run_out`.
    static constexpr int run_out_turns = 50;
    static constexpr int longest_run_out = 200;

    /// True if a car has yet to finish, and has gained ground in the last `run_out_turns`.
    static bool is_gaining_ground(const Race& race, CarId id);

    bool handle_hop(ActiveTurn& turn, Hop hop) override;
    bool is_over(const Race& race) const override;
    std::vector<CarId> standings(const Race& race) const override;
    /// The cars that are the least far ahead of this one.
    std::vector<CarId> rocket_targets(const Race& race, CarId id) const override;
    int moves_to_point(const Race& race, CarId id) const override;
    std::optional<Move> quickest_move(const Race& race, CarId id) const override;

    // It has no state, since each car counts its own laps.
    void add_to(Checksum& /*sum*/) const override {}
    friend bool operator==(const LapMode& /*a*/, const LapMode& /*b*/) { return true; }

private:
    /// True if a race that has its winner goes on, to settle the other places.
    static bool goes_on_after_win(const Race& race);
};

} // namespace rally86
