#pragma once

#include "race/mode.hpp"
#include "race/setup/race_setup.hpp"
#include "race/state/classic_placer.hpp"
#include "race/state/fair_placer.hpp"

#include <variant>

namespace rally86 {

/// Rally: the flag scores a point. A new flag then falls, and with it some more obstacles.
class FlagMode final : public Mode {
public:
    explicit FlagMode(const RaceSetup& setup);

    void start(const Race& race, RaceState& state) override;
    bool handle_hop(ActiveTurn& turn, Hop hop) override;
    /// When a flag is taken, the cars that chased it and are well behind get an item.
    void award_items(ActiveTurn& turn, bool gained_ground) override;
    /// The rivals with the most points, and of those the nearest to the flag.
    std::vector<CarId> rocket_targets(const Race& race, CarId id) const override;
    int moves_to_point(const Race& race, CarId id) const override;
    std::optional<Move> quickest_move(const Race& race, CarId id) const override;
    bool may_tow(Move move) const override;
    std::optional<Point> flag() const override { return flag_; }
    std::shared_ptr<const Reach> to_flag() const override { return to_flag_; }
    void hide_target() override;
    void add_to(Checksum& sum) const override;

    friend bool operator==(const FlagMode& a, const FlagMode& b) {
        return a.placer_ == b.placer_ && a.flag_ == b.flag_;
    }

private:
    /// Sends every car after a new flag.
    void set_flag(std::optional<Point> flag, const Race& race, RaceState& state);

    std::variant<FairPlacer, ClassicPlacer> placer_;
    /// Absent if there is no cell left to put it on, or after `hide_target`.
    std::optional<Point> flag_;
    /// It follows from the flag and the field, so copies of a race share it.
    std::shared_ptr<const Reach> to_flag_;
};

} // namespace rally86
