#pragma once

#include "games/racing/series/series.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// For a cup that other machines take part in.
struct CupHooks {
    std::function<void(const Series& so_far, const Match& next)> shown = [](auto&, auto&) {};
    /// If set, it starts the next race in place of the screen.
    std::function<void(const Series&)> start = {};
    std::function<void()> left = [] {};
};

/// A cup between its races: who has won what, and the map that comes next.
class StandingsScreen final : public MenuScreen {
public:
    StandingsScreen(Context& context, Series so_far, CupHooks hooks = {});

    Shortcuts shortcuts() override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"cup"}; }

private:
    MenuItems items() override;
    Rect menu_area() const override { return {22, 24, 34, 0}; }
    void go_on();
    void ask_to_leave();

    Series so_far_;
    Series next_;
    ChosenMap next_map_;
    CupHooks hooks_;
};

/// Runs an action that leaves a series, after asking if that would give up its standings.
void before_leaving(Context& context, const Series& series, const std::function<void()>& action);

} // namespace rally86
