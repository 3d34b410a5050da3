#pragma once

#include "screen/widgets/menu.hpp"

namespace rally86 {

/// The settings. Each applies at once and is remembered.
class OptionsScreen final : public MenuScreen {
public:
    explicit OptionsScreen(Context& context) : MenuScreen(context) {}

    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"options"}; }

private:
    MenuItems items() override;
    Rect menu_area() const override { return {3, 4, 42, 0}; }
};

} // namespace rally86
