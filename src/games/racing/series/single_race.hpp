#pragma once

#include "games/racing/series/schedule.hpp"
namespace rally86 {

/// The schedule of one race and its rematches.
class SingleRace : public Schedule {
public:
    explicit SingleRace(ChosenMap map = {}, RaceKind kind = {}, int speed = default_speed)
        : map_(std::move(map)), kind_(kind), speed_(speed) {}

    std::vector<SetupRow> rows() const override {
        return {SetupRow::map,   SetupRow::mode,  SetupRow::speed,
                SetupRow::rules, SetupRow::house, SetupRow::goal};
    }
    const ChosenMap* map() const override { return &map_; }
    int goal(const Choices& choices) const override {
        return choices.goal.value_or(map_.draft ? usual_goal(kind_, *map_.draft) : goals.least);
    }
    void draw_card(Canvas& canvas, Rect area, const Context& context) const override {
        draw_map_card(canvas, area, map_, speed_, context);
    }

private:
    ChosenMap map_;
    RaceKind kind_;
    int speed_;
};

/// The current race again, with a new seed, on its map as the file now has it.
Match rematch(const Series& series, Context& context);

/// The current race again, on the next map that can be raced.
Match rematch_on_next_map(const Series& series, Context& context);

} // namespace rally86
