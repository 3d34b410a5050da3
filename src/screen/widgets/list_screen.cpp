#include "screen/widgets/list_screen.hpp"

#include "core/text.hpp"

namespace rally86 {

void ListScreen::set_rows(int count, int selected) {
    count_ = count;
    selected_ = std::clamp(selected, 0, std::max(count - 1, 0));
    selected_ += has_heading_at(selected_) ? 1 : 0;
    const int first_to_show = selected_ - (has_heading_at(selected_ - 1) ? 1 : 0);
    top_ = std::clamp(top_, selected_ - area_.height + 1, first_to_show);
    top_ = std::clamp(top_, 0, std::max(count - area_.height, 0));
}

int ListScreen::beside_selected(int step) const {
    return selected_ + step * (has_heading_at(selected_ + step) ? 2 : 1);
}

Shortcuts ListScreen::shortcuts() {
    Shortcuts table;
    add_arrows(table, Axes::upright, "keys.move", [this](Point step) {
        set_rows(count_, wrap(beside_selected(step.y), std::max(count_, 1)));
        context().play(Cue::move);
    });
    const auto page = [this](int step) {
        return [this, step] { set_rows(count_, selected_ + step * area_.height); };
    };
    table.push_back(
        repeating_shortcut({Key::page_up, Key::left, Key::gamepad_left}, "keys.page", page(-1)));
    table.push_back(
        repeating_shortcut({Key::page_down, Key::right, Key::gamepad_right}, "keys.page", page(1)));
    table.push_back({{Key::home}, "keys.ends", page(-count_), Listed::in_help});
    table.push_back({{Key::end}, "keys.ends", page(count_), Listed::in_help});
    if (!choose_label_.empty()) {
        table.push_back({confirm_keys(), choose_label_, [this] { choose(); }});
    }
    table.push_back(back_shortcut());
    return table;
}

void ListScreen::point(const MouseSignal& mouse) {
    const int index = top_ + mouse.cell.y - area_.y;
    if (mouse.action == MouseAction::wheel_up || mouse.action == MouseAction::wheel_down) {
        set_rows(count_, beside_selected(mouse.action == MouseAction::wheel_up ? -1 : 1));
    } else if (mouse.action == MouseAction::left_down && area_.contains(mouse.cell) &&
               index < count_) {
        index == selected_ ? choose() : set_rows(count_, index);
    } else if (mouse.action == MouseAction::left_down && area_.inset(0, -1).contains(mouse.cell) &&
               !area_.contains(mouse.cell)) {
        // The rows above and below the list have the marks that say there is more.
        set_rows(count_, selected_ + (mouse.cell.y < area_.y ? -area_.height : area_.height));
    }
}

void ListScreen::draw_list(Canvas& canvas) const {
    for (int index = top_; index <= rows_in_view().most; ++index) {
        const Rect row = area_.row(index - top_);
        if (index == selected_) {
            canvas.fill(row, Colour::accent);
        }
        const Colour ink = has_heading_at(index) ? Colour::good : Colour::text;
        draw_row(canvas, index, row.inset(1, 0), {index == selected_ ? Colour::background : ink});
    }
    const int middle = area_.x + area_.width / 2;
    if (top_ > 0) {
        canvas.put({middle, area_.y - 1}, U'▲', {Colour::dim});
    }
    if (top_ + area_.height < count_) {
        canvas.put({middle, area_.bottom()}, U'▼', {Colour::dim});
    }
}

void draw_heading(Canvas& canvas, Rect row, std::string_view words, Style style) {
    for (const Point at : row) {
        canvas.put(at, U'─', {Colour::frame});
    }
    canvas.write(row.inset(1, 0), ' ' + shorten(words, row.width - 4) + ' ', style);
}

} // namespace rally86
