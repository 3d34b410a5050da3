#include "games/editor/view/toolbar.hpp"

namespace rally86 {

namespace {

constexpr int toolbar_pitch = 2;
constexpr int toolbar_group_gap = 3;

/// Each button is its icon and the cell after it.
std::vector<PickButton> toolbar_buttons() {
    std::vector<PickButton> buttons;
    int x = 1;
    for (const std::vector<Pick>& group : pick_groups()) {
        for (const Pick& pick : group) {
            buttons.push_back({pick, {x, toolbar_row.y, toolbar_pitch, 1}});
            x += toolbar_pitch;
        }
        x += toolbar_group_gap;
    }
    return buttons;
}

/// A bracket whose back is two pixels wide from `back`, and whose arms reach from `arms`.
constexpr Pattern bracket(int back, int arms) {
    constexpr int arm_length = 4;
    Pattern pattern;
    for (const Rect part : {Rect{back, 0, 2, cell_size.height}, Rect{arms, 0, arm_length, 1},
                            Rect{arms, cell_size.height - 1, arm_length, 1}}) {
        for (const Point pixel : part) {
            pattern.set(pixel);
        }
    }
    return pattern;
}

} // namespace

std::optional<Pick> toolbar_pick_at(Point cell) {
    for (const auto& [pick, area] : toolbar_buttons()) {
        if (area.contains(cell)) {
            return pick;
        }
    }
    return std::nullopt;
}

void draw_toolbar(Canvas& canvas, const Toolbox& tools, Look look) {
    canvas.fill(toolbar_row, Colour::panel);
    const std::vector<PickButton> buttons = toolbar_buttons();
    int last_end = buttons.front().area.x;
    for (const auto& [pick, area] : buttons) {
        if (area.x > last_end) {
            canvas.put({last_end + 1, area.y}, U'│', {Colour::frame});
        }
        draw_icon(canvas, area.corner(), pick, tools, look);
        last_end = area.right();
    }
}

void draw_icon(Canvas& canvas, Point at, const Pick& pick, const Toolbox& tools, Look look) {
    canvas.set(at, icon_of(pick, tools, look));
    if (is_picked(tools, pick)) {
        canvas.put(at - Point{1, 0}, bracket(2, 2), {Colour::accent, Colour::panel});
        canvas.put(at + Point{1, 0}, bracket(2, 0), {Colour::accent, Colour::panel});
    }
}

} // namespace rally86
