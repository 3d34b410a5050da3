#pragma once

#include "games/racing/results/next_step.hpp"
#include "games/racing/series/series.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// A cup or a championship between its races: who has won what, and the race that comes next.
class StandingsScreen final : public MenuScreen {
public:
    StandingsScreen(Context& context, Series series, ReportStep report)
        : MenuScreen(context), series_(std::move(series)),
          map_(map_of(series_.match().setup, context)), report_(std::move(report)) {}

    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override {
        return Help{info_of(series_.event()).help.value()};
    }

private:
    void go_back() override { report_(NextStep::back); }
    MenuItems items() override;
    Rect menu_area() const override { return {22, 26, 34, 0}; }

    Series series_;
    ChosenMap map_;
    ReportStep report_;
};

} // namespace rally86
