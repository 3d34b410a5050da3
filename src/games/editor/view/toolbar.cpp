#include "games/editor/view/toolbar.hpp"

#include "games/editor/view/icons.hpp"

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

} // namespace rally86
