#include "files/file_name.hpp"
#include "games/editor/editing.hpp"

namespace rally86 {

namespace {

TrackDraft translated_oval() {
    TrackDraft draft = draft_of(oval);
    draft.name = "Oval";
    draft.name_translations = {{"de", "Ei"}, {"ru", "Овал"}};
    return draft;
}

void set_property(Session& session, std::string_view name, std::string_view text,
                  Key last = Key::enter) {
    session.press(ctrl(Key::p));
    session.choose(name);
    session.type(text);
    session.press({last, Key::escape});
}

} // namespace

TEST_CASE("a track's name gives a file name that every system takes") {
    CHECK(file_name_for(" Bob's Ring #2! ") == "bobs-ring-2.json");
    CHECK(file_name_for("../a/b:c") == "a-b-c.json");
    CHECK(file_name_for("Ёлки Süd") == to_path("ёлки-süd.json"));
    CHECK(file_name_for("CON") == "con-track.json");
    CHECK(file_name_for("?!") == "my-track.json");
}

TEST_CASE("a new file is named after its track") {
    Session session;
    session.choose("Track editor");
    set_property(session, "Name", "Big Loop");
    session.press(ctrl(Key::s));
    CHECK(sure(load_track(user_file(session, "big-loop.json")).draft).name == "Big Loop");
}

TEST_CASE("Save As makes a new file beside the old, replaces none, and goes on in the new one") {
    Editing editor{translated_oval()};
    const Path taken = editor.sandbox().write("egg.json", "mine");
    editor.press(ctrl_shift(Key::s));
    editor.type("Egg");
    editor.press(Key::enter);
    editor.type("+");
    CHECK(editor.saved() == translated_oval());
    CHECK(contents_of(taken) == "mine");
    const TrackDraft copy = sure(load_track(editor.sandbox() / "egg-2.json").draft);
    CHECK(copy.name == "Egg");
    CHECK(copy.name_translations == translated_oval().name_translations);
    CHECK(copy.rows[5][12] == U'+');

    editor.press({ctrl_shift(Key::s), Key::enter});
    const TrackDraft numbered_copy = sure(load_track(editor.sandbox() / "egg-3.json").draft);
    CHECK(numbered_copy.name == "Egg 3");
    CHECK(numbered_copy.name_translations == Translations{{"de", "Ei 3"}, {"ru", "Овал 3"}});
}

TEST_CASE("a new name or description leaves every translation as it is") {
    TrackDraft draft = sure(load_track(in_checkout("tests/data/samples/translated.json")).draft);
    Editing editor{draft};
    set_property(editor, "Name", "Egg", Key::escape);
    CHECK(editor.saved() == draft);
    set_property(editor, "Name", "Egg");
    set_property(editor, "Description", "Round.");
    draft.name = "Egg";
    draft.description = "Round.";
    CHECK(editor.saved() == draft);
    set_property(editor, "Name in Russian", "Яйцо");
    CHECK(editor.saved().name_translations ==
          Translations{{"de", "Kleine Runde"}, {"ru", "Яйцо"}, {"uk", "Мале коло"}});
}

TEST_CASE("the editor offers a track's name in the language that is in use") {
    Editing editor{translated_oval(), Language{"de", {{"language.name", "Deutsch"}}, &english()}};
    editor.press(ctrl(Key::p));
    CHECK_SHOWS(editor, "Name (Deutsch) Ei");
    editor.press(Key::escape);
    set_property(editor, "Description (Deutsch)", "Rund.");
    CHECK(editor.saved().description_translations == Translations{{"de", "Rund."}});

    editor.press(ctrl_shift(Key::s));
    CHECK_FALSE(editor.shows("Oval"));
    editor.press(Key::enter);
    const TrackDraft copy = sure(load_track(editor.sandbox() / "oval.json").draft);
    CHECK(copy.name == "Oval");
    CHECK(copy.name_translations == translated_oval().name_translations);
}

TEST_CASE("a label is changed in the language that it is shown in, and keeps the others") {
    TrackDraft draft = translated_oval();
    draft.labels = {{{8, 3}, "PITS", {{"de", "BOX"}, {"ru", "БОКСЫ"}}}};
    const auto retyped = [&](const Language& language) {
        Editing editor{draft, language};
        editor.point_at({9, 3});
        editor.press({Key::tab, Key::digit9, Key::enter});
        editor.type("P1");
        editor.press(Key::enter);
        return editor.saved().labels.at(0);
    };
    CHECK(retyped(english()) == Label{{8, 3}, "P1", {{"de", "BOX"}, {"ru", "БОКСЫ"}}});
    CHECK(retyped(russian()) == Label{{8, 3}, "PITS", {{"de", "BOX"}, {"ru", "P1"}}});
}

TEST_CASE("Save As shows its new name in the language that it was typed in") {
    Editing editor{translated_oval(), russian()};
    editor.press(ctrl_shift(Key::s));
    editor.type("Яйцо");
    editor.press(Key::enter);
    CHECK(sure(load_track(editor.sandbox() / "яйцо.json").draft).name_translations ==
          Translations{{"de", "Ei"}, {"ru", "Яйцо"}});
}

TEST_CASE("the properties hold the description and the scenery") {
    Editing editor{translated_oval()};
    set_property(editor, "Description", "Round and round.");
    editor.press(ctrl(Key::p));
    editor.choose("Scenery", Key::left);
    editor.press(Key::escape);
    CHECK(editor.saved().description == "Round and round.");
    CHECK(editor.saved().looks.scenery == Scenery::factory);
}

TEST_CASE("the editor asks for a picture's path, and opens a file whose path is pasted") {
    for (const Language& language : built_in_languages()) {
        Editing editor{translated_oval(), language};
        editor.press(Key::f9);
        editor.choose(editor.text("editor.new.from_picture"));
        CHECK_SHOWS(editor, "PNG");
        editor.press(ctrl(Key::v));
        CHECK_SHOWS(editor, editor.text("editor.new.no_path").substr(0, 21));
        editor.clipboard = to_utf8(editor.sandbox().write("Ring.txt", oval));
        editor.press(ctrl(Key::v));
        CHECK_SHOWS(editor, "• Ring");
    }
    Editing editor{translated_oval()};
    set_property(editor, "Name", "Unsaved");
    editor.clipboard =
        to_utf8(editor.sandbox().write("photo.jpg", std::string{"\xFF\xD8\xFF\0", 4}));
    editor.press(ctrl(Key::v));
    CHECK_SHOWS(editor, "This cannot be opened");
    editor.press(Key::escape);
    CHECK(editor.saved().name == "Unsaved");
}

TEST_CASE("a drawing opens as unsaved work, and saving leaves its file alone") {
    Session session;
    const Path drawing = session.sandbox().write("Ring.txt", oval);
    edit(session, drawing);
    CHECK_SHOWS(session, "• Ring");
    session.press({ctrl(Key::z), ctrl(Key::s)});
    CHECK(contents_of(drawing) == oval);
    CHECK(sure(load_track(user_file(session, "ring.json")).draft).rows == draft_of(oval).rows);
    CHECK_THROWS_AS(edit(session, session.sandbox() / "missing.png"), Failure);
}

} // namespace rally86
