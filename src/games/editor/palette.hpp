#pragma once

#include "games/editor/tools.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// The tools, inks and brush widths, in a box over the editor.
class PaletteScreen final : public MenuScreen {
public:
    PaletteScreen(Context& context, Toolbox& tools);

    Shortcuts shortcuts() override;
    void draw(Canvas& canvas) const override;

private:
    MenuItems items() override;
    Rect menu_area() const override { return {19, 6, 40, 0}; }

    Toolbox* tools_;
};

} // namespace rally86
