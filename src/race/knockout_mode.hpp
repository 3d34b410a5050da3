#pragma once

#include "race/mode.hpp"
#include "race/state/lap_positions.hpp"

namespace rally86 {

/// Knockout: a car that falls too far behind the leader is out of the round, and the last one left
/// scores a point. docs/rules.md has the rules in full.
class KnockoutMode final : public Mode {
public:
    enum class Phase : std::uint8_t { racing, decided, lining_up };

    /// A car is out once it is so many moves behind. The limit then closes in to one move.
    static constexpr int widest_limit = 20;
    /// Nobody goes out until the leader has driven so many moves in the round.
    static constexpr int least_drive = 5;
    /// The race ends after so many rounds in a row that nobody has won.
    static constexpr int most_empty_rounds = 3;
    /// The turns for which the cars stand where a round ended, and then on the next grid.
    static constexpr int turns_decided = 7;
    static constexpr int turns_lining_up = 11;

    void start(const Race& race, RaceState& state) override;
    bool handle_hop(ActiveTurn& turn, Hop hop) override;
    void end_turn(ActiveTurn& turn) override;
    bool is_over(const Race& race) const override;
    /// The cars in the round that are the least far ahead of this one.
    std::vector<CarId> rocket_targets(const Race& race, CarId id) const override;
    /// A car at the limit counts as far behind, however near the limit is.
    int moves_behind(const Race& race, CarId id) const override;
    ItemTimes item_times() const override;
    int moves_to_point(const Race& race, CarId id) const override;
    std::optional<Move> quickest_move(const Race& race, CarId id) const override;
    void add_to(Checksum& sum) const override;

    Phase phase() const { return round_.phase; }
    int limit() const { return round_.limit; }
    bool is_out(CarId id) const { return !is_racing(id); }
    /// True if nobody has won the last round that was decided.
    bool is_round_empty() const { return empty_rounds_ > 0; }
    /// The moves by which a car trails the leader of the round.
    int gap_of(const Race& race, CarId id) const;
    /// The cells on which a car would be just too far behind, or those some moves farther back.
    std::vector<LapSpot> limit_line(const Race& race, int farther_back = 0) const;

    friend bool operator==(const KnockoutMode& a, const KnockoutMode& b) {
        return a.round_ == b.round_ && a.rounds_run_ == b.rounds_run_ &&
               a.empty_rounds_ == b.empty_rounds_;
    }

private:
    /// A round is judged after a whole turn, and each car learns the outcome in its own next turn.
    enum class Status : std::uint8_t { in, going_out, out, winning };

    struct Round {
        Phase phase = Phase::racing;
        /// The turns that this phase has lasted.
        int turns = 0;
        int limit = widest_limit;
        PerCar<int> start = {};
        PerCar<Status> status = {};

        bool operator==(const Round&) const = default;
    };

    int position_of(const Race& race, CarId id) const;
    bool is_racing(CarId id) const;
    CarId leader(const Race& race) const;

    void begin_round(const Race& race);
    void close_limit(const Race& race);
    void judge_round(ActiveTurn& turn);
    void decide_round(ActiveTurn& turn, std::optional<CarId> winner);
    void line_up(ActiveTurn& turn);
    void let_cars_go(ActiveTurn& turn);
    void enter(Phase phase);

    /// It follows from the map, so copies of a race share it.
    std::shared_ptr<const LapPositions> positions_;
    Round round_;
    int rounds_run_ = 0;
    int empty_rounds_ = 0;
};

} // namespace rally86
