#pragma once

#include "race/mode.hpp"
#include "race/setup/race_setup.hpp"
#include "race/state/fair_placer.hpp"

namespace rally86 {

/// Keep-away: a car scores by driving with the flag on board, and the others take the flag by
/// driving into it. docs/rules.md has the rules in full.
class KeepAwayMode final : public Mode {
public:
    static constexpr int cells_for_a_point = 8;
    /// The most cells that count while a driver keeps to one direction. No arena is so wide, but
    /// tunnels can make a row endless.
    static constexpr int longest_straight = 80;

    /// The turns for which a new carrier cannot be robbed. It needs longer to get out of a crowd.
    static constexpr int safe_turns(int cars) { return 4 + 5 * cars; }

    explicit KeepAwayMode(const RaceSetup& setup);

    void start(const Race& race, RaceState& state) override;
    bool handle_hop(ActiveTurn& turn, Hop hop) override;
    bool handle_ram(ActiveTurn& turn, CarId other) override;
    /// Any move gains ground, and only a robbed car turns hollow.
    bool update_headway(ActiveTurn& turn) override;
    void end_turn(ActiveTurn& turn) override;
    /// The carrier, unless this is it.
    std::vector<CarId> rocket_targets(const Race& race, CarId id) const override;
    int moves_behind(const Race& race, CarId id) const override;
    int moves_to_point(const Race& race, CarId id) const override;
    std::optional<Move> quickest_move(const Race& race, CarId id) const override;
    bool may_tow(Move move) const override;
    std::optional<Point> flag() const override;
    std::optional<CarId> carrier() const override { return flag_.carrier; }
    std::shared_ptr<const Reach> to_flag() const override { return to_flag_; }
    void add_to(Checksum& sum) const override;

    /// The cells that a car has driven towards its next point.
    int cells_of(CarId id) const { return cells_[id]; }
    bool is_carrier_safe() const { return flag_.safe_turns > 0; }
    /// True if the carrier's last cell did not count, since it had just been there.
    bool is_on_old_ground() const { return flag_.on_old_ground; }
    /// True if no cell counts for a car until its driver steers.
    bool must_steer(CarId id) const { return straights_[id].cells == longest_straight; }

    friend bool operator==(const KeepAwayMode& a, const KeepAwayMode& b) {
        return a.placer_ == b.placer_ && a.flag_ == b.flag_ && a.cells_ == b.cells_ &&
               a.straights_ == b.straights_ && a.last_carrier_ == b.last_carrier_ &&
               a.changes_ == b.changes_;
    }

private:
    /// The flag since it last fell or changed hands.
    struct Flag {
        /// Where it lies, or where its carrier last stood or rolled. It is absent only on a map
        /// that has no cell to put it on.
        std::optional<Point> at = {};
        std::optional<CarId> carrier = {};
        /// The turns in which it has counted no cell, and those for which its carrier is still
        /// safe.
        int idle_turns = 0;
        int safe_turns = 0;
        /// The car that has stolen it keeps its full speed while it is safe.
        bool is_stolen = false;
        /// The carrier's latest cells, the oldest first.
        std::vector<Point> path = {};
        bool on_old_ground = false;

        bool operator==(const Flag&) const = default;
    };

    /// The direction that a driver last chose, and the cells that have counted since.
    struct Straight {
        Point step = {};
        int cells = 0;

        bool operator==(const Straight&) const = default;
    };

    void set_flag(Flag flag, const Terrain& terrain);
    void find_way_to_flag(const Terrain& terrain);
    void take_flag(ActiveTurn& turn);
    /// Counts a cell that the carrier has driven, and returns whether that makes a point.
    bool count_cell(CarId id, Point cell);
    void end_carriers_turn(ActiveTurn& turn);
    void drop_flag(ActiveTurn& turn);
    void place_flag_anew(ActiveTurn& turn);

    FairPlacer placer_;
    Flag flag_;
    PerCar<int> cells_ = {};
    PerCar<Straight> straights_ = {};
    std::optional<CarId> last_carrier_;
    /// The times that the flag has changed hands.
    int changes_ = 0;
    /// These follow from the map and the flag. The way leads onto a flag, or next to its carrier.
    int path_length_ = 0;
    std::shared_ptr<const Reach> to_flag_;
};

} // namespace rally86
