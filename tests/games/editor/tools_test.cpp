#include "drivers/survey.hpp"
#include "games/editor/editing.hpp"
#include "games/editor/model/drawing.hpp"
#include "games/editor/view/toolbar.hpp"
#include "track/checks/checks.hpp"

namespace rally86 {

namespace {

/// Two roads, which are three and four cells wide.
TrackDraft two_roads() {
    return draft_of("XXXXXXXXXXXXXXXX\n"
                    "X              X\n"
                    "X              X\n"
                    "X              X\n"
                    "XXXXXXXXXXXXXXXX\n"
                    "X              X\n"
                    "X              X\n"
                    "X              X\n"
                    "X              X\n"
                    "XXXXXXXXXXXXXXXX\n");
}

std::u32string column_of(const TrackDraft& draft, int x) {
    std::u32string column;
    for (const std::u32string& row : draft.rows) {
        column += item(row, x);
    }
    return column;
}

Point place_in_bar(const Pick& pick) {
    for (const Point cell : toolbar_row) {
        if (toolbar_pick_at(cell) == pick) {
            return cell;
        }
    }
    throw std::logic_error{"not in the bar"};
}

} // namespace

TEST_CASE("the bar gives each surface, which goes on the road only and can be rubbed out") {
    Editing editor{two_roads()};
    for (const CellKind kind : {CellKind::mud, CellKind::ice, CellKind::dash, CellKind::ramp}) {
        editor.click(place_in_bar(kind));
        editor.drag({6, 0}, {6, 2});
        CHECK(column_of(editor.saved(), 6) == U'X' + std::u32string(3, sign_of(kind)) + U"X    X");
    }
    editor.right_click_on({6, 2});
    CHECK(column_of(editor.saved(), 6) == U"X   X    X");
}

TEST_CASE("choosing the one-way cell again turns its arrow") {
    Editing editor{two_roads()};
    for (const char32_t arrow : std::u32string_view{U">v<^>"}) {
        editor.click(place_in_bar(CellKind::one_way));
        editor.click_on({6, 2});
        CHECK(editor.saved().rows[2][6] == arrow);
    }
}

TEST_CASE("a tunnel's second mouth is as long as its first, and then the next letter comes") {
    Editing editor{two_roads()};
    editor.take("Tunnel");
    editor.click_on({3, 2});
    editor.click_on({3, 7});
    CHECK(column_of(editor.saved(), 3) == U"XAAAX AAAX");
    CHECK_SHOWS(editor, "Tunnel B");
    editor.click_on({3, 1});
    CHECK(column_of(editor.saved(), 3) == U"X   X AAAX");
    CHECK_SHOWS(editor, "Tunnel A");
}

TEST_CASE("a spot is put on one cell, and removed by choosing it again") {
    Editing editor{two_roads()};
    for (const auto& [name, mark] : {std::pair{"Start @", U'@'}, std::pair{"Start Ф", U'Ф'},
                                     std::pair{"Crate spot", U'?'}, std::pair{"Flag spot", U'F'}}) {
        editor.take(name);
        editor.click_on({3, 2});
        CHECK(editor.saved().rows[2][3] == mark);
        editor.click_on({3, 2});
        CHECK(editor.saved().rows == two_roads().rows);
    }
}

TEST_CASE(
    "decor covers walls and changes no cell, and shows as letters where there is no scenery") {
    Editing editor{two_roads()};
    editor.take("Water", 2);
    editor.click_on({6, 4});
    const TrackDraft painted = editor.saved();
    CHECK(painted.rows == two_roads().rows);
    CHECK(painted.looks.decor == std::vector<std::u32string>{U"", U"", U"", U"", U"   wwwwww"});
    editor.point_at({14, 8});
    editor.context().settings.theme = theme_called("green");
    CHECK(editor.drawn_at({4, 4}).glyph == U'w');
    editor.take("No decor", 2);
    editor.take("Fill");
    editor.click_on({6, 4});
    CHECK(editor.saved().looks.decor.empty());
}

TEST_CASE("a gamepad reaches the palette's cells, decor and settings") {
    Editing editor{two_roads()};
    const auto press = [&](std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            editor.press_on(0, key);
        }
    };
    press({Key::gamepad_west, Key::gamepad_left, Key::gamepad_down, Key::gamepad_south});
    CHECK_SHOWS(editor, "Brush: Water 4");
    press({Key::gamepad_west, Key::gamepad_up, Key::gamepad_right, Key::gamepad_right,
           Key::gamepad_south, Key::gamepad_up, Key::gamepad_right, Key::gamepad_south,
           Key::gamepad_up, Key::gamepad_south, Key::gamepad_east});
    CHECK_SHOWS(editor, "Brush: Water 3");
    editor.press({Key::tab, Key::digit8});
    CHECK_SHOWS(editor, "Checkpoint 3");
    editor.take("One way", 1);
    press({Key::gamepad_down, Key::gamepad_south, Key::gamepad_south});
    CHECK(editor.saved().rows[6][8] == U'v');
}

TEST_CASE("every pick has its words, which fit in both languages") {
    for (const Language& language : built_in_languages()) {
        Editing editor{two_roads(), language};
        for (const std::vector<Pick>& group : pick_groups()) {
            for (const Pick& pick : group) {
                editor.click(place_in_bar(pick));
                CHECK_SHOWS(editor, editor.context().text(title_of(pick)));
            }
        }
        editor.press(Key::tab);
        for (int column = 0; column < 3; ++column) {
            editor.press(Key::right);
            for (int row = 0; row < 15; ++row) {
                editor.press(Key::down);
            }
        }
        editor.press({Key::escape, Key::f1, Key::escape, ctrl(Key::a), Key::f1, Key::escape,
                      Key::f4, Key::escape, ctrl(Key::n), Key::escape, Key::escape});
        editor.choose(editor.text("editor.rearrange"));
        CHECK_SHOWS(editor, editor.text("editor.mirror.down"));
    }
}

TEST_CASE("the mouse reaches the first and last rows of the largest map, and the bar too") {
    TrackDraft largest;
    resize(largest, screen_size);
    Editing editor{largest};
    editor.take("Crate spot");
    editor.send({MouseSignal{MouseAction::move, {5, 0}}});
    editor.click({5, Viewport::room.y});
    editor.click(place_in_bar(Tool::flag_spot));
    editor.send({MouseSignal{MouseAction::move, {5, bottom_row.y}}});
    editor.click({5, bottom_row.y - 1});
    CHECK(editor.canvas()[{5, bottom_row.y - 1}].glyph == U'F');
    CHECK(column_of(editor.saved(), 5) == U'?' + std::u32string(28, sign::wall) + U'F');
}

TEST_CASE("a test drive against a rival comes back to the editor") {
    TrackDraft draft = draft_of(oval);
    draft.laps = 1;
    Editing editor{draft};
    editor.press({{Key::f5, {.shift = true}}});
    CHECK_FALSE(editor.shows("✓ lap"));
    editor.wait_for("✓ lap"); // Nobody else drives, so the rival has won.
    CHECK_SHOWS(editor, "The rival won");
}

TEST_CASE("the computer's crashes and the difficulty show until the map changes") {
    const TrackDraft draft = oval_with({{{14, 1}, U'+'}, {{17, 2}, U'+'}});
    const Survey survey = survey_of(check_track(draft).track);
    REQUIRE_FALSE(survey.crashes.empty());
    Editing editor{draft};
    editor.press(Key::f6);
    CHECK_SHOWS(editor, "Difficulty " + std::to_string(survey.difficulty) + " of 5");
    for (const auto& [cell, times] : survey.crashes) {
        CHECK(editor.drawn_at(cell).paper == Colour::danger);
    }
    editor.type("*");
    CHECK_FALSE(editor.shows("Difficulty"));
}

} // namespace rally86
