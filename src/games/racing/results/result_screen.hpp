#pragma once

#include "games/racing/play/result.hpp"
#include "games/racing/results/next_step.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// The winner, the figures and the choice of what to do next, in a box beside the finish.
class ResultScreen final : public MenuScreen {
public:
    /// `steps` are its rows, as far as there is room. In a solo race the first races again.
    ResultScreen(Context& context, Result result, std::vector<NextStep> steps, ReportStep report);

    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void point(const MouseSignal& mouse) override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    bool shows_key_row() const override { return age_ >= 0; }

private:
    MenuItems items() override;
    void sign();
    void keep();
    void celebrate(Canvas& canvas) const;
    Rect menu_area() const override;
    /// No choice is taken until the race's keys have been quiet for half a second.
    bool ready() const { return quiet_ >= ticks_per_second / 2; }

    Result result_;
    std::vector<NextStep> steps_;
    ReportStep report_;
    Rect box_;
    Ticks quiet_ = 0;
    /// How long the celebration has lasted. It is negative while the last car glides to the line,
    /// and nothing is drawn.
    Ticks age_ = -result_.time_to_arrive;
    bool kept_ = false;
};

} // namespace rally86
