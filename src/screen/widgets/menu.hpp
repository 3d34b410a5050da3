#pragma once

#include "screen/screen.hpp"

namespace rally86 {

struct MenuItem {
    Message label;
    Callback choose = {};
    /// Shown on the right.
    std::optional<Message> value = {};
    /// Gets -1 for left and 1 for right. Choosing an item that has no `choose` gives 1 too.
    std::function<void(int)> adjust = {};
    /// Explains the item while it is selected.
    std::optional<Message> description = {};
    /// The digit that chooses it.
    std::optional<int> digit = {};
    /// An empty row goes above it.
    bool apart = false;
    /// A key that chooses it. Without a value, it is shown where a digit would be.
    std::optional<Chord> key = {};
};

using MenuItems = std::vector<MenuItem>;

// Items that change a value in place. The value must outlive the menu.
MenuItem switch_item(std::string_view label, bool& value);
MenuItem number_item(std::string_view label, int& value, Range range, int step = 1);

/// The value is shown as the string "LABEL.NAME".
template <typename Enum>
MenuItem choice_item(std::string_view label, Enum& value) {
    return {.label = Message{label},
            .value = message_for(label, value),
            .adjust = [&value](int step) { value = cycle(value, step); }};
}

/// An item that shows the key which does the same.
MenuItem keyed_item(std::string_view label, Chord key, Callback action);

MenuItem with_description(MenuItem entry, Message description);
/// Gives an item the description "LABEL.note".
MenuItem with_note(MenuItem entry);
MenuItem set_apart(MenuItem entry);
/// Gives the items the digits from 1, and 0 to the tenth.
MenuItems numbered(MenuItems items);

/// A screen with a column of items, worked by keys, gamepad or mouse.
class MenuScreen : public Screen {
public:
    void refresh() override;
    Shortcuts shortcuts() override;
    void point(const MouseSignal& mouse) override;
    void select(int index) { selected_ = index; }

protected:
    using Screen::Screen;

    int selected() const { return selected_; }

    /// The items as they stand now.
    virtual MenuItems items() = 0;
    /// Where the items go. Only the corner and the width count.
    virtual Rect menu_area() const = 0;
    /// Runs just before an item's `choose`.
    virtual void before_choice() {}
    /// The menu's shortcuts, without the one that goes back.
    Shortcuts menu_shortcuts();

    void draw_menu(Canvas& canvas) const;
    /// Draws the selected item's description.
    void draw_description(Canvas& canvas, Rect area, Align align = Align::centre) const;
    /// The rows and columns that the items need.
    Size menu_size() const;

private:
    Rect row_of(int index) const;
    void choose(int index);
    void adjust(int step);

    MenuItems items_;
    int selected_ = 0;
};

} // namespace rally86
