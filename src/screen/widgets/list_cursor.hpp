#pragma once

#include "screen/screen.hpp"

#include <set>

namespace rally86 {

/// The selected row of a list that may be longer than its area, and the part that shows.
class ListCursor {
public:
    explicit ListCursor(Rect area) : area_(area) {}

    int selected() const { return selected_; }
    /// The rows that show.
    Range in_view() const { return {top_, std::min(count_, top_ + area_.height) - 1}; }
    /// Sets the length of the list and the selected row, and scrolls to it.
    void set(int count, int selected);

    /// The rows that only head those after them, and cannot be selected. Call `set` next.
    void set_headings(std::set<int> rows) { headings_ = std::move(rows); }

    /// Adds the keys that move through the list.
    void add_shortcuts(Shortcuts& table, Context& context);
    /// Follows the wheel and clicks, and says whether the selected row was clicked again.
    bool point(const Input& input);

    /// Calls `draw_row` with the index, the area and the text style of each row that shows.
    void draw(Canvas& canvas, const std::function<void(int, Rect, Style)>& draw_row) const;

private:
    /// The next row up or down, past any heading.
    int beside_selected(int step) const;

    Rect area_;
    std::set<int> headings_;
    int count_ = 0;
    int selected_ = 0;
    int top_ = 0;
};

/// Draws a heading of a list, with a rule to the end of its row.
void draw_heading(Canvas& canvas, Rect row, std::string_view words, Style style);

} // namespace rally86
