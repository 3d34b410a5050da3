#pragma once

#include "games/racing/series/schedule.hpp"

namespace rally86 {

/// The schedule of a cup: a fixed number of short races, for points. Each race's kind and map are
/// drawn by lot, among those that have been raced the least.
class Cup final : public Schedule {
public:
    /// `event` is the cup or the party.
    Cup(Event event, CupPlan plan, Rules rules)
        : event_(event), plan_(std::move(plan)), rules_(rules) {}

    Match next_race(const Series& cup, Context& context) const override;
    bool is_over(const Series& cup) const override;
    bool has_standings() const override { return true; }
    Message title() const override { return message_for("game", event_); }
    std::vector<std::string> race_titles() const override;
    const CupPlan* cup_plan() const override { return &plan_; }
    std::vector<SetupRow> rows() const override;
    /// A head start is out of a Rally's flags, and is scaled for the other kinds.
    int goal(const Choices& /*choices*/) const override;
    void draw_card(Canvas& canvas, Rect area, const Context& context) const override;

private:
    RaceKind next_kind(const Progress& progress, Random& random) const;

    Event event_;
    CupPlan plan_;
    Rules rules_;
};

} // namespace rally86
