#include "games/editor/palette.hpp"

#include "games/editor/view/icons.hpp"

namespace rally86 {

namespace {

constexpr Rect palette_box{3, 3, 72, 23};
constexpr Rect palette_lists{palette_box.x + 2, palette_box.y + 3, palette_box.width - 4, 15};
constexpr Rect palette_note{palette_lists.x, palette_lists.bottom() + 1, palette_lists.width, 2};
constexpr int palette_pitch = 23;
constexpr int setting_width = 3;
constexpr int tools_with_digits = 10;

bool is_setting(const PickButton& button) {
    return button.area.width == setting_width;
}

/// A column for each group, and under the two short ones a row for each setting.
std::vector<PickButton> palette_buttons() {
    std::vector<PickButton> buttons;
    int x = palette_lists.x;
    for (const std::vector<Pick>& group : pick_groups()) {
        for (int row = 0; row < count_of(group); ++row) {
            buttons.push_back({item(group, row), {x, palette_lists.y + row, palette_pitch - 1, 1}});
        }
        x += palette_pitch;
    }
    const auto add_setting = [&buttons](int row, int place, const Pick& pick) {
        const Point first{palette_lists.right() - checkpoint_numbers.most * setting_width,
                          palette_lists.bottom() - 3};
        buttons.push_back(
            {pick, {first.x + place * setting_width, first.y + row, setting_width, 1}});
    };
    for (int rows = brush_widths.least; rows <= brush_widths.most; ++rows) {
        add_setting(0, rows - brush_widths.least, BrushWidth{rows});
    }
    for (int number = checkpoint_numbers.least; number <= checkpoint_numbers.most; ++number) {
        add_setting(1, number - checkpoint_numbers.least, CheckpointNumber{number});
    }
    for (int place = 0; place < count_of(straight_steps); ++place) {
        add_setting(2, place, OneWayArrow{item(straight_steps, place)});
    }
    return buttons;
}

int digit_of(Tool tool) {
    return (static_cast<int>(tool) + 1) % tools_with_digits;
}

bool has_digit(Tool tool) {
    return static_cast<int>(tool) < tools_with_digits;
}

} // namespace

PaletteScreen::PaletteScreen(Context& context, Toolbox& tools)
    : Screen(context, {.overlay = true}), tools_(&tools), buttons_(palette_buttons()),
      selected_(static_cast<int>(tools.tool)) {}

Shortcuts PaletteScreen::shortcuts() {
    Shortcuts table;
    add_arrows(table, Axes::both, "keys.move", [this](Point step) { move(step); });
    table.push_back(
        {confirm_keys(), "keys.choose", [this] { choose(item(buttons_, selected_).pick); }});
    for (const Tool tool : all_of<Tool>()) {
        if (has_digit(tool)) {
            table.push_back({digit_keys(digit_of(tool)), "keys.choose_at_once",
                             [this, tool] { choose(tool); }, Listed::in_help});
        }
    }
    table.push_back(back_shortcut());
    table.back().chords.insert(table.back().chords.end(), {Key::tab, Key::gamepad_west});
    return table;
}

void PaletteScreen::move(Point step) {
    const Point from = item(buttons_, selected_).area.corner();
    const auto is_tool = [](Point corner) { return corner.x == palette_lists.x; };
    // The least of these is the nearest button that way, going round at the box's edges.
    const auto distance_to = [&](const PickButton& button) {
        const Point to = button.area.corner();
        const Point offset = to - from;
        const int ahead = wrap(dot(offset, step) - 1, screen_size.width);
        if (step.y == 0) {
            return std::array{offset.x == 0 ? 1 : 0, std::abs(offset.y), ahead};
        }
        return std::array{is_tool(to) == is_tool(from) ? 0 : 1, ahead, std::abs(offset.x)};
    };
    selected_ =
        static_cast<int>(std::ranges::min_element(buttons_, {}, distance_to) - buttons_.begin());
    context().play(Cue::move);
}

void PaletteScreen::choose(const Pick& pick) {
    take_pick(*tools_, pick);
    context().play(Cue::choose);
    if (!is_setting(*std::ranges::find(buttons_, pick, &PickButton::pick))) {
        close();
    }
}

void PaletteScreen::point(const MouseSignal& mouse) {
    const auto under = std::ranges::find_if(
        buttons_, [&](const PickButton& button) { return button.area.contains(mouse.cell); });
    const bool clicked = mouse.action == MouseAction::left_down;
    if (under != buttons_.end()) {
        selected_ = static_cast<int>(under - buttons_.begin());
        if (clicked) {
            choose(under->pick);
        }
    } else if (clicked && !palette_box.contains(mouse.cell)) {
        close();
    }
}

void PaletteScreen::draw(Canvas& canvas) const {
    canvas.panel(palette_box);
    for (int x = palette_lists.x + 1;
         const std::string_view heading : names("editor.tools", "editor.cells", "editor.decor")) {
        canvas.write(Point{x, palette_box.y + 1}, text(heading), {Colour::accent});
        x += palette_pitch;
    }
    int labelled_row = 0;
    for (int index = 0; index < count_of(buttons_); ++index) {
        const PickButton& button = item(buttons_, index);
        if (is_setting(button) && std::exchange(labelled_row, button.area.y) != button.area.y) {
            const int x = palette_lists.x + palette_pitch + 1;
            canvas.write(Rect{x, button.area.y, button.area.x - x, 1}, text(title_of(button.pick)),
                         {Colour::dim});
        }
        draw_button(canvas, button, index == selected_);
    }
    canvas.write_lines(palette_note, text(note_on(item(buttons_, selected_).pick)), {Colour::dim},
                       Align::centre);
}

void PaletteScreen::draw_button(Canvas& canvas, const PickButton& button, bool selected) const {
    const auto& [pick, area] = button;
    const Point icon = area.corner() + Point{1, 0};
    draw_icon(canvas, icon, pick, *tools_, context().settings.theme.look);
    if (is_setting(button)) {
        if (selected) {
            canvas.restyle(icon, lit(Colour::accent));
        }
        return;
    }
    const Rect name{area.x + 3, area.y, area.width - 3, 1};
    canvas.fill(name, selected ? Colour::accent : Colour::panel);
    canvas.write(name.inset(1, 0), text(title_of(pick)),
                 {selected ? Colour::background : Colour::text});
    if (const Tool* tool = std::get_if<Tool>(&pick); tool != nullptr && has_digit(*tool)) {
        canvas.write(name.inset(1, 0), std::to_string(digit_of(*tool)),
                     {selected ? Colour::background : Colour::accent}, Align::right);
    }
}

} // namespace rally86
