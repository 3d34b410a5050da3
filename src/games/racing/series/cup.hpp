#pragma once

#include "games/racing/series/schedule.hpp"

namespace rally86 {

inline constexpr int cup_wins = 3;
/// A cup's races are short.
inline constexpr int cup_flags = 11;
inline constexpr int cup_laps = 3;

/// The schedule of a cup: Rally and Track in turn, each on a map that is drawn by lot and has not
/// been raced yet, until someone has enough wins.
class Cup final : public Schedule {
public:
    Match next_race(const Series& cup, Context& context) const override;
    bool is_over(const Series& cup) const override;
    Scoring scoring() const override { return Scoring::wins; }
    Message title() const override { return Message{"game.cup"}; }
    std::vector<SetupRow> rows() const override { return {SetupRow::speed, SetupRow::rules}; }
    int goal(const Choices& /*choices*/) const override { return cup_flags; }
    void draw_card(Canvas& canvas, Rect area, const Context& context) const override;
};

} // namespace rally86
