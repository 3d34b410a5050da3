#include "games/editor/editing.hpp"
#include "games/editor/model/drawing.hpp"
#include "games/editor/model/piece_text.hpp"
#include "track/checks/checks.hpp"

namespace rally86 {

namespace {

/// A walled field with a few things in its top left corner.
TrackDraft furnished_field() {
    TrackDraft draft = draft_of("XXXXXXXXXXXX\n"
                                "X          X\n"
                                "X $>X      X\n"
                                "X          X\n"
                                "X          X\n"
                                "XXXXXXXXXXXX\n");
    draft.name = "Field";
    draft.labels = {{{2, 1}, "Go→"}};
    set_cover(draft, {4, 2}, Cover::water);
    return draft;
}

std::string refusal_of(std::string_view text) {
    try {
        return text_of(clipping_from_text(text).piece);
    } catch (const Failure& failure) {
        return translate(failure.message(), english());
    }
}

} // namespace

TEST_CASE("a block is dragged with its start, label and decor, as one step to undo") {
    Editing editor{furnished_field()};
    editor.take("Select");
    editor.drag({2, 1}, {4, 2});
    CHECK_SHOWS(editor, "Select 3×2");
    editor.drag({3, 2}, {8, 4});
    const TrackDraft moved = editor.saved();
    CHECK(moved.rows[2] == U"X          X");
    CHECK(moved.rows[4] == U"X      $>X X");
    CHECK(moved.labels == std::vector<Label>{{{7, 3}, "Go→"}});
    CHECK(moved.looks.decor == std::vector<std::u32string>{U"", U"", U"", U"", U"         w"});
    editor.press(ctrl(Key::z));
    CHECK(editor.saved() == furnished_field());
}

TEST_CASE("keys select and carry a block, which harms nothing on its way and can be put back") {
    Editing editor{furnished_field()};
    editor.point_at({3, 2});
    editor.press({{Key::right, {.shift = true}}, ctrl(Key::up), ctrl(Key::up), Key::escape});
    CHECK(editor.saved() == furnished_field());

    editor.point_at({3, 2});
    editor.press({{Key::right, {.shift = true}}, ctrl(Key::left), ctrl(Key::down), Key::enter});
    const TrackDraft moved = editor.saved();
    CHECK(moved.rows[2] == U"X $        X");
    CHECK(moved.rows[3] == U"X >X       X");
}

TEST_CASE("a copy is map text, and pasting it brings the decor but leaves the start") {
    Editing editor{furnished_field()};
    editor.take("Select");
    editor.drag({2, 2}, {4, 3});
    editor.press(ctrl(Key::c));
    CHECK(editor.clipboard == "$>X\n   \n");
    editor.clipboard = "$>X\r\n   \r\n";
    editor.press(ctrl(Key::v));
    editor.point_at({7, 2});
    editor.press(Key::f7);
    editor.click_on({7, 2});
    const TrackDraft pasted = editor.saved();
    CHECK(pasted.rows[2] == U"X $>X  X<  X");
    CHECK(pasted.looks.decor[2] == U"    w  w");
}

TEST_CASE("a paste that was clicked in the menu stays in the hand until the next click") {
    Editing editor{furnished_field()};
    editor.clipboard = "~~";
    editor.take("Select");
    editor.right_click_on({1, 1});
    editor.click(sure(editor.find(U'V')));
    editor.click_on({8, 4});
    const TrackDraft pasted = editor.saved();
    CHECK(pasted.rows[4] == U"X       ~~ X");
    CHECK(std::ranges::count(signs_of(pasted).values(), sign::mud) == 2);
}

TEST_CASE("a cut leaves road on the road and wall in a wall, and needs a selection") {
    Editing editor{furnished_field()};
    editor.press(ctrl(Key::x));
    CHECK_SHOWS(editor, "Select a block first");
    editor.take("Select");
    editor.drag({3, 2}, {4, 2});
    editor.press(ctrl(Key::x));
    CHECK(editor.clipboard == ">X\n");
    CHECK(editor.saved().rows[2] == U"X $        X");
    editor.press({ctrl(Key::a), Key::del});
    CHECK(editor.saved().rows[2] == U"XXXXXXXXXXXX");
}

TEST_CASE("a map grows to take a larger paste, and a bad one changes nothing") {
    Editing editor{furnished_field()};
    editor.clipboard = "XX\nXq";
    editor.press(ctrl(Key::v));
    CHECK_SHOWS(editor, "Cannot paste: row 2, column 2");
    editor.clipboard = oval;
    editor.press({ctrl(Key::v), Key::escape});
    CHECK(editor.saved() == furnished_field());
    editor.press({ctrl(Key::v), Key::enter});
    CHECK(editor.saved().rows == draft_of(oval).rows);
}

TEST_CASE("pasted text gives the same cells however it was copied") {
    for (const char* text : {
             "XXX\nЖ: \n",
             "\xEF\xBB\xBFXXX\r\nЖ: \r\n\r\n",
             "\nXXX\nЖ:",
             "```\nXXX\nЖ:\n```\n",
             "    \"XXX\",\r\n    \"Ж: \",\r\n",
             "\"XXX\",\n\"\\u0416: \"\n  ]\n}",
             "XXX\",\n    \"Ж: ",
             R"("XXX", "Ж: ")",
             R"(["XXX", "Ж: "])",
             "\"map\": [\n  \"XXX\",\n  \"Ж: \"",
             "\"laps\": 3,\n\"map\": [\n  \"XXX\",\n  \"Ж: \"\n],\n",
             R"({"name": "Mine", "map": ["XXX", "Ж: "], "decor": ["www"]})",
         }) {
        CAPTURE(text);
        CHECK(refusal_of(text) == "XXX\nЖ: \n");
    }
}

TEST_CASE("a track file that is pasted into a blank map comes whole, however a chat sent it") {
    const std::string file = contents_of(in_checkout("tests/data/samples/paste-ccw.json"));
    std::string spaced = file;
    spaced.replace(spaced.find("\n "), 2, "\n\u00A0");
    for (const std::string& text :
         {file, spaced, "Try it!\r\n```json\r\n" + file + "\r\n```\r\nBye", "```" + file + "```",
          "Here: " + file + " Enjoy."}) {
        for (const Game game : {Game::track, Game::rally}) {
            CAPTURE(text);
            Editing editor{blank_draft(game)};
            const TrackDraft blank = editor.saved();
            editor.clipboard = text;
            editor.press({ctrl(Key::v), Key::enter});
            CHECK(editor.saved() == sure(parse_track(file).draft));
            editor.press(ctrl(Key::z));
            CHECK(editor.saved() == blank);
        }
    }
}

TEST_CASE("a track file that is pasted into a map brings only its cells, unless all is selected") {
    Editing editor{furnished_field()};
    editor.clipboard = contents_of(in_checkout("tests/data/samples/paste-ccw.json"));
    editor.press({ctrl(Key::v), Key::enter});
    CHECK_SHOWS(editor, "only the cells");
    CHECK(editor.saved().name == "Field");
    editor.press({ctrl(Key::z), ctrl(Key::a), ctrl(Key::v)});
    CHECK(editor.saved() == sure(parse_track(editor.clipboard).draft));
}

TEST_CASE("a whole map that is copied into a new one keeps its name and direction") {
    TrackDraft draft = furnished_field();
    draft.direction = Direction::counterclockwise;
    Editing editor{draft};
    editor.press({ctrl(Key::c), ctrl(Key::n), Key::enter, ctrl(Key::v), ctrl(Key::s)});
    CHECK(load_track(user_file(editor, "field.json")).draft == draft);
}

TEST_CASE("text that is no map is refused with its cause") {
    CHECK(mentions(refusal_of(""), "holds no rows"));
    CHECK(mentions(refusal_of(R"({"name": "Mine"})"), "holds no rows"));
    CHECK(mentions(refusal_of("Hi\n```\n{\"laps\": 3\n\"map\": [\"X\"]}\n```"), "line 4"));
    CHECK(mentions(refusal_of(R"({"laps": 0, "map": ["X"]})"), "laps"));
    CHECK(mentions(refusal_of("X\tX"), "row 1, column 2"));
    CHECK(mentions(refusal_of(std::string(79, 'X')), "79×1"));
}

TEST_CASE("a mirror turns arrows and the direction, and takes labels and decor along") {
    Editing editor{furnished_field()};
    editor.press(Key::f7);
    const TrackDraft image = editor.saved();
    CHECK(image.rows[2] == U"X      X<$ X");
    CHECK(image.labels == std::vector<Label>{{{7, 1}, "Go←"}});
    CHECK(image.looks.cover_at({7, 2}) == Cover::water);
    CHECK(image.direction == Direction::counterclockwise);
    editor.press(Key::f8);
    CHECK(editor.saved().rows[3] == U"X      X<$ X");
    editor.press({Key::f7, Key::f8});
    CHECK(editor.saved() == furnished_field());
}

TEST_CASE("every shipped circuit keeps its lap in a mirror") {
    for (const SharedTrack& track : shipped(Game::track)) {
        for (const Mirror mirror : {Mirror::left_right, Mirror::top_bottom}) {
            CAPTURE(track->draft.name);
            TrackDraft draft = track->draft;
            mirror_map(draft, mirror);
            const auto [image, problems] = check_track(draft);
            REQUIRE(codes_of(problems) == "");
            CHECK(sure(image->circuit).lap_length() == sure(track->circuit).lap_length());
        }
    }
}

TEST_CASE("a shift moves the whole map, by keys or from the menu, and loses nothing at an edge") {
    Editing editor{furnished_field()};
    editor.press({ctrl(Key::right), ctrl(Key::down)});
    const TrackDraft shifted = editor.saved();
    CHECK(shifted.rows[3] == U"XX $>X      ");
    CHECK(shifted.labels.at(0).at == Point{3, 2});
    CHECK(shifted.looks.cover_at({5, 3}) == Cover::water);
    editor.press(Key::escape);
    editor.choose("Copy, mirror, shift");
    editor.choose("← →", Key::left);
    editor.choose("↑ ↓", Key::left);
    editor.press(Key::escape);
    CHECK(editor.saved() == furnished_field());
}

} // namespace rally86
