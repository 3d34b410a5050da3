#pragma once

#include "games/racing/series/series.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// A cup between its races: who has won what, and the map that comes next.
class StandingsScreen final : public MenuScreen {
public:
    StandingsScreen(Context& context, Series so_far);

    Shortcuts shortcuts() override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"cup"}; }

private:
    MenuItems items() override;
    Rect menu_area() const override { return {22, 24, 34, 0}; }
    void go_on();
    void ask_to_leave();
    void draw_table(Canvas& canvas, Rect area) const;

    Series so_far_;
    Series next_;
    ChosenMap next_map_;
};

/// Runs an action that leaves a series, after asking if that would give up its standings.
void before_leaving(Context& context, const Series& series, const std::function<void()>& action);

} // namespace rally86
