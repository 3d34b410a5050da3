#pragma once

#include "games/racing/play/result.hpp"
#include "race/medals.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// The winner, the figures and the original's three choices, over the finished race.
class ResultScreen final : public MenuScreen {
public:
    ResultScreen(Context& context, Result result, std::function<void()> again);

    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    MenuItems items() override;
    void go_to_title();
    void ask_to_quit();
    Rect menu_area() const override;
    /// No choice is taken until the race's keys have been quiet for half a second.
    bool ready() const { return quiet_ >= ticks_per_second / 2; }
    void draw_duel(Canvas& canvas, Rect area) const;
    void draw_trial(Canvas& canvas, Rect area) const;

    Result result_;
    std::function<void()> again_;
    EnumMap<Medal, Ticks> medal_times_;
    Ticks quiet_ = 0;
    bool kept_ = false;
};

} // namespace rally86
