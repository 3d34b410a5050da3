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
    CHECK(copy.name_translations.empty());
    CHECK(copy.rows[5][12] == U'+');

    editor.press({ctrl_shift(Key::s), Key::enter});
    CHECK(sure(load_track(editor.sandbox() / "egg-3.json").draft).name == "Egg 3");
}

TEST_CASE("renaming clears the old name's translations, unless it is cancelled") {
    Editing editor{translated_oval()};
    set_property(editor, "Name", "Egg", Key::escape);
    CHECK(editor.saved() == translated_oval());
    set_property(editor, "Name", "Egg");
    CHECK(editor.saved().name_translations.empty());
    set_property(editor, "Name in Russian", "Яйцо");
    CHECK(editor.saved().name_translations == Translations{{"ru", "Яйцо"}});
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
