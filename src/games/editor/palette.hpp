#pragma once

#include "games/editor/model/picks.hpp"
#include "screen/screen.hpp"

namespace rally86 {

/// All that the bar offers, by name, and the tools' settings, in a box over the editor.
class PaletteScreen final : public Screen {
public:
    PaletteScreen(Context& context, Toolbox& tools);

    Shortcuts shortcuts() override;
    void point(const MouseSignal& mouse) override;
    void draw(Canvas& canvas) const override;

private:
    void move(Point step);
    /// Takes a pick, and closes the box unless that is only a setting.
    void choose(const Pick& pick);
    void draw_button(Canvas& canvas, const PickButton& button, bool selected) const;

    Toolbox* tools_;
    std::vector<PickButton> buttons_;
    int selected_ = 0;
};

} // namespace rally86
