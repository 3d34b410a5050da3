#include "games/editor/editor_screen.hpp"

namespace rally86 {

namespace {

/// The step of an arrow key, or none.
Point step_of_arrow(Key key) {
    return CarInput{key == Key::left, key == Key::right, key == Key::up, key == Key::down}.step();
}

} // namespace

Shortcuts EditorScreen::shortcuts() {
    Shortcuts table;
    add_arrows(table, Axes::both, "keys.cursor",
               [this](Point arrow) { move_to(state_.cursor + step_for(arrow)); });
    for (Shortcut& arrow : table) {
        arrow.listed = Listed::in_help;
    }
    add_main_keys(table);
    add_other_keys(table);
    add_undo_keys(table, context(), stepper());
    return table;
}

void EditorScreen::add_main_keys(Shortcuts& table) {
    const bool selected = state_.selection.area().has_value();
    const bool picks_up = state_.selection.contains(state_.cursor);
    const std::string_view to_select = picks_up ? "keys.pick_up" : "keys.select";
    const std::string_view to_press = state_.tools.tool == Tool::select ? to_select : "keys.draw";
    table.push_back({{Key::enter, Key::numpad_enter, Key::gamepad_south},
                     stroke_ ? "keys.done" : to_press,
                     [this] { stroke_ ? release_tool() : press_tool(); }});
    // A selection needs the bottom row for its own keys.
    const Listed unless_selected = selected ? Listed::in_help : Listed::on_screen;
    table.push_back(
        {{Key::tab, Key::gamepad_west}, "keys.tools", [this] { open_palette(); }, unless_selected});
    table.push_back({{Key::f5, ctrl(Key::t), Key::right_shoulder},
                     "keys.test_drive",
                     [this] { drive(Company::alone); },
                     unless_selected});
    add_selection_keys(table);

    const auto menu = [this] { open_menu(); };
    if (stroke_ || selected || view_.survey_for(document_.draft) != nullptr) {
        table.push_back({back_keys(), "keys.cancel", [this] { cancel(); }});
        table.push_back({{Key::gamepad_start}, "keys.menu", menu});
    } else {
        table.push_back({game_menu_keys(), "keys.menu", menu});
    }
}

void EditorScreen::add_selection_keys(Shortcuts& table) {
    constexpr Listed in_help = Listed::in_help;
    const Listed if_selected = state_.selection.area() ? Listed::on_screen : in_help;
    const Chord shift_insert{Key::insert, {.shift = true}};
    const Shortcuts keys{
        {{ctrl(Key::a)}, "keys.select_all", [this] { select_all(); }, in_help},
        {{ctrl(Key::x)}, "keys.cut", [this] { cut(); }, in_help},
        {{ctrl(Key::c), ctrl(Key::insert)}, "keys.copy", [this] { copy(); }, if_selected},
        {{ctrl(Key::v), shift_insert}, "keys.paste", [this] { paste(); }, in_help},
        {{Key::del}, "keys.delete", [this] { delete_selection(); }, in_help},
        {{Key::f7}, "keys.mirror", [this] { mirror(Mirror::left_right); }, if_selected},
        {{Key::f8}, "keys.mirror", [this] { mirror(Mirror::top_bottom); }, if_selected},
    };
    table.insert(table.end(), keys.begin(), keys.end());
}

void EditorScreen::add_other_keys(Shortcuts& table) {
    const Chord shift_f5{Key::f5, {.shift = true}};
    Shortcuts keys{
        {{shift_f5}, "keys.race_rival", [this] { drive(Company::with_rival); }},
        {{Key::f6}, "keys.computer_drives", [this] { let_computer_drive(); }},
        {{ctrl(Key::s), Key::f2}, "keys.save", [this] { save(); }},
        {{ctrl_shift(Key::s)}, "keys.save_as", [this] { save_as(); }},
        {{ctrl(Key::o), Key::f3}, "keys.open", [this] { open_file_list(); }},
        {{Key::f9, ctrl(Key::n)}, "keys.new_map", [this] { open_new_menu(); }},
        {{ctrl(Key::p), Key::f4}, "keys.properties", [this] { open_properties(); }},
        {{Key::page_up, Key::right_trigger}, "keys.brush_width", [this] { widen(1); }},
        {{Key::page_down, Key::left_trigger}, "keys.brush_width", [this] { widen(-1); }},
        repeating_shortcut({Key::backspace}, "keys.rub_out", [this] { erase(); }),
        {{Key::home}, "keys.ends", [this] { move_to({0, state_.cursor.y}); }},
        {{Key::end}, "keys.ends", [this] { move_to({screen_size.width, state_.cursor.y}); }},
    };
    for (Shortcut& key : keys) {
        key.listed = Listed::in_help;
        table.push_back(std::move(key));
    }
}

bool EditorScreen::take(const Press& press) {
    repeating_ = press.repeat;
    state_.hovered.reset();
    const Point arrow = step_of_arrow(press.key());
    if (press.typed != 0) {
        type(press.typed);
    } else if (arrow != Point{} && press.chord.modifiers == Modifiers{.shift = true}) {
        extend_selection(step_for(arrow));
    } else if (arrow != Point{} && press.chord.modifiers == Modifiers{.ctrl = true}) {
        shift(step_for(arrow));
    } else {
        return false;
    }
    return true;
}

void EditorScreen::update(const Input& input) {
    // Another screen may have made the map smaller.
    move_to(state_.cursor);

    const auto held = [&](Key key, Key on_gamepad) {
        return input.keyboard.has(key) ||
               std::ranges::any_of(input.gamepads,
                                   [&](const KeySet& keys) { return keys.has(on_gamepad); });
    };
    held_step_ = CarInput{held(Key::left, Key::gamepad_left), held(Key::right, Key::gamepad_right),
                          held(Key::up, Key::gamepad_up), held(Key::down, Key::gamepad_down)}
                     .step();
}

Point EditorScreen::step_for(Point arrow) const {
    return repeating_ && held_step_ != Point{} ? held_step_ : arrow;
}

} // namespace rally86
