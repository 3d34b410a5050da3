#pragma once

#include "screen/widgets/menu.hpp"

namespace rally86 {

/// A small menu in a box over the screen below. Choosing an item closes it first.
class Dialog : public MenuScreen {
public:
    Dialog(Context& context, Message title, MenuItems items, std::optional<Message> body = {});

    Shortcuts shortcuts() override;
    void draw(Canvas& canvas) const override;

private:
    MenuItems items() override { return items_; }
    Rect menu_area() const override;
    void before_choice() override { close(); }
    /// The box, less its border and margins.
    Rect inside() const;

    Message title_;
    MenuItems items_;
    std::optional<Message> body_;
};

/// A dialog that opens unasked, while keys may be being pressed for something else. It takes none
/// until they have been quiet for half a second.
class SuddenDialog : public Dialog {
public:
    using Dialog::Dialog;

    bool take(const Press& press) override;
    void point(const MouseSignal& mouse) override;
    void update(const Input& /*input*/) override { quiet_ += is_ready() ? 0 : 1; }

private:
    bool is_ready() const { return quiet_ >= ticks_per_second / 2; }

    Ticks quiet_ = 0;
};

/// Asks before something that cannot be taken back. "No" is selected.
void confirm(Context& context, Message question, std::string_view yes, Callback action);

} // namespace rally86
