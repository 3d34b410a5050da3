#pragma once

#include "screen/screen.hpp"

namespace rally86 {

/// A screen with a list that scrolls, worked by keys, gamepad or mouse.
class ListScreen : public Screen {
public:
    Shortcuts shortcuts() override;
    void point(const MouseSignal& mouse) override;

protected:
    /// `choose_label` names the key that chooses a row. If it is empty, there is no such key.
    ListScreen(Context& context, Rect area, std::string_view choose_label = {})
        : Screen(context), area_(area), choose_label_(choose_label) {}

    /// Runs when the selected row is confirmed, or clicked again.
    virtual void choose() {}
    /// A heading cannot be selected.
    virtual bool is_heading(int /*index*/) const { return false; }
    virtual void draw_row(Canvas& canvas, int index, Rect row, Style style) const = 0;

    int selected() const { return selected_; }
    Range rows_in_view() const { return {top_, std::min(count_, top_ + area_.height) - 1}; }
    /// Sets the length of the list and the selected row, and scrolls to it.
    void set_rows(int count, int selected);

    void draw_list(Canvas& canvas) const;

private:
    bool has_heading_at(int index) const {
        return index >= 0 && index < count_ && is_heading(index);
    }
    /// The next row up or down, past any heading.
    int beside_selected(int step) const;

    Rect area_;
    std::string_view choose_label_;
    int count_ = 0;
    int selected_ = 0;
    int top_ = 0;
};

/// Draws a heading of a list, with a rule to the end of its row.
void draw_heading(Canvas& canvas, Rect row, std::string_view words, Style style);

} // namespace rally86
