#pragma once

#include "games/racing/series/series.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// For a series that other machines take part in.
struct StandingsHooks {
    std::function<void(const Series&)> shown = [](const Series& /*series*/) {};
    /// If set, it starts the next race in place of the screen.
    std::function<void(const Series&)> start = {};
    std::function<void()> left = [] {};
};

/// A cup or a championship between its races: who has won what, and the race that comes next.
class StandingsScreen final : public MenuScreen {
public:
    StandingsScreen(Context& context, const Series& so_far, StandingsHooks hooks = {});

    Shortcuts shortcuts() override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override {
        return Help{info_of(series_.event()).help.value()};
    }

private:
    MenuItems items() override;
    Rect menu_area() const override { return {22, 26, 34, 0}; }
    /// Shows the end of a series that is over, and else its next race.
    void show(const Series& series);
    void start();
    void go_back();

    Series series_;
    ChosenMap map_;
    StandingsHooks hooks_;
};

} // namespace rally86
