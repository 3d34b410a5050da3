#pragma once

#include "screen/widgets/menu.hpp"

namespace rally86 {

/// How the keys and gamepads behave, above a live view of the keys that each player holds.
class ControlsScreen final : public MenuScreen {
public:
    explicit ControlsScreen(Context& context) : MenuScreen(context) {}

    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void point(const MouseSignal& mouse) override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"controls"}; }

private:
    MenuItems items() override;
    Rect menu_area() const override { return {14, 3, 50, 0}; }
    MenuItem preset_item();
    void draw_held_keys(Canvas& canvas, Rect area, Seat seat) const;

    PerSeat<CarInput> held_;
    /// The players' keys only light up their pictures, and do not work the menu.
    bool trying_ = false;
};

/// The item that swaps the players' gamepads.
MenuItem swap_gamepads_item(Context& context, People people);

} // namespace rally86
