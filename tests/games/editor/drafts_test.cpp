#include "files/saving.hpp"
#include "games/editor/model/document.hpp"
#include "games/editor/model/drawing.hpp"
#include "support/session.hpp"

#include <set>

namespace rally86 {

namespace {

void work_on(Document& document, const std::string& name) {
    document.draft.name = name;
    document.keep_draft();
}

void leave_draft(Document document, const std::string& name) {
    work_on(document, name);
}

std::set<std::string> waiting_names(Store& store) {
    std::set<std::string> names;
    for (const WaitingDraft& waiting : waiting_drafts(store)) {
        names.insert(waiting.work.draft.name);
    }
    return names;
}

/// Lets the editor store its draft, kills the game, and gives what the next editor would open.
TrackDraft after_a_kill(Session& session) {
    session.wait(ticks_per_second / 2);
    session.kill_and_restart();
    return Document::latest(session.context().store).draft;
}

} // namespace

TEST_CASE("two editors at once keep their drafts apart, on new maps or on one file") {
    for (const bool titled : {false, true}) {
        const Sandbox home;
        Store store{home.folders()};
        const Path file = home.write("oval.json", track_text(draft_of(oval)));
        const auto start = [&] {
            return titled ? Document::open(store, file) : Document::latest(store);
        };
        {
            Document a = start();
            work_on(a, "A");
            Document b = start();
            CHECK_FALSE(b.restored());
            work_on(b, "B");
            Document saved = start();
            work_on(saved, "C");
            CHECK(saved.save());
        }
        CHECK(waiting_names(store) == std::set<std::string>{"A", "B"});
    }
}

TEST_CASE("work is stored while a box covers the editor, and while a text is being typed") {
    Session session;
    session.choose("Track editor");
    session.type("+++");
    session.press(Key::tab);
    CHECK(std::ranges::count(after_a_kill(session).rows.at(13), sign::obstacle) == 3);

    session.choose("Track editor");
    session.press({Key::f4, Key::enter});
    session.type("Ring");
    CHECK(after_a_kill(session).name == "Ring");

    session.choose("Track editor");
    session.press({Key::tab, Key::digit9, Key::enter});
    session.type("PITS");
    CHECK(after_a_kill(session).labels.at(0).text == "PITS");

    session.choose("Track editor");
    session.press({Key::f4, Key::enter});
    session.type("Cancelled");
    session.press(Key::escape);
    CHECK(after_a_kill(session).name == "Ring");
}

TEST_CASE("a draft comes back though its track has been broken, and asks before it replaces it") {
    const Sandbox home;
    Store store{home.folders()};
    const Path file = home.write("oval.json", track_text(draft_of(oval)));
    leave_draft(Document::open(store, file), "Mine");
    write_file(file, "{broken");
    CHECK(Document::latest(store).draft.name == "Mine");
    const Document document = Document::open(store, file);
    CHECK(document.draft.name == "Mine");
    CHECK(document.changed_on_disk());
}

TEST_CASE("a damaged draft is kept as it was, with its line named, and costs no other") {
    const Sandbox home;
    Store store{home.folders()};
    leave_draft({store, blank_draft(Game::track)}, "Sound");
    const std::string text = "{\n\"track\": ?}";
    home.write("data/rally86/saves/drafts/000002.json", text);
    CHECK(waiting_names(store) == std::set<std::string>{"Sound"});
    CHECK(mentions(translate(store.take_notices().at(0), english()), "line 2"));
    CHECK(contents_of(home / "data/rally86/saves/drafts/000002.json.damaged") == text);
}

#ifdef __linux__
TEST_CASE("a draft remembers a file whose name is not UTF-8") {
    const Sandbox home;
    Store store{home.folders()};
    const Path file = home.write("\xEE\xE2\xE0\xEB.json", track_text(draft_of(oval)));
    leave_draft(Document::open(store, file), "Mine");
    CHECK(Document::latest(store).file() == file);
    CHECK(Document::open(store, file).draft.name == "Mine");
}
#endif

TEST_CASE("every draft is in the editor's list, and one dated tomorrow hides no other") {
    Session session;
    Store& store = session.context().store;
    leave_draft({store, blank_draft(Game::track)}, "Tomorrow's");
    last_write_time(waiting_drafts(store).at(0).path,
                    std::filesystem::file_time_type::clock::now() + std::chrono::hours{24});
    leave_draft({store, blank_draft(Game::track)}, "Today's");

    session.choose("Track editor");
    CHECK_SHOWS(session, "Today's");
    CHECK_SHOWS(session, "under Open in the menu: 1");
    session.press(Key::f3);
    session.choose("Tomorrow's");
    session.choose("Keep them as a draft");
    CHECK_SHOWS(session, "• Tomorrow's");
    CHECK(waiting_names(store) == std::set<std::string>{"Today's"});
}

} // namespace rally86
