#include "files/formats/author_run.hpp"
#include "files/formats/replay_file.hpp"
#include "games/racing/storage/archive.hpp"
#include "support/pilot.hpp"

namespace rally86 {

namespace {

using NamedBytes = std::pair<std::string, std::string>;

void drop_on(Session& session, const std::vector<NamedBytes>& files) {
    std::vector<Path> paths;
    paths.reserve(files.size());
    for (const auto& [name, bytes] : files) {
        paths.push_back(session.sandbox().write("inbox/" + name, bytes));
    }
    session.app().open_files(paths, FileOrigin::chosen);
    session.wait(1);
}

std::vector<Path> own_track_files(Session& session) {
    return json_files_in(session.context().store.folders().user_tracks());
}

std::string dropped_ring(const std::string& name = "Ring") {
    TrackDraft draft = draft_of(oval);
    draft.name = name;
    return track_text(draft);
}

} // namespace

TEST_CASE("a dropped track is stored once, and raced against the computer") {
    Session session;
    drop_on(session, {{"a.json", dropped_ring()}});
    CHECK_SHOWS(session, "The map is kept as ring.json.");
    CHECK(session.app().seats_in_play() == std::vector{Seat::first});
    CHECK(session.find(U'Ж'));

    drop_on(session, {{"again.JSON", "\xEF\xBB\xBF" + dropped_ring() + "\r\n"}});
    drop_on(session, {{"shipped.json", contents_of(shipped_files().front())}});
    CHECK(own_track_files(session).size() == 1);

    // Another map of the same name does not replace it.
    TrackDraft other = parse_track(dropped_ring()).draft.value();
    other.laps = 9;
    drop_on(session, {{"a.json", track_text(other)}});
    CHECK(own_track_files(session).size() == 2);
}

TEST_CASE("a dropped track with its author's run is raced against that ghost") {
    TrackDraft draft = draft_of(oval);
    draft.author_run = author_run_text(
        computer_race({.game = Game::track, .track = track_of(oval), .goal = 1, .cars = 1}));
    Session session;
    drop_on(session, {{"ring.json", track_text(draft)}});
    CHECK_SHOWS(session, "ghost +0.00");
    CHECK(!load_track(own_track_files(session).at(0)).draft.value().author_run.empty());
}

TEST_CASE("a drop pauses the race under it, which then goes on") {
    Session session;
    open_race(session, {.setup = on_first_circuit(1, 1)});
    session.wait_for_countdown();
    drop_on(session, {{"bad.json", "{"}});
    session.wait(10 * ticks_per_second);
    session.press(Key::escape);
    CHECK_SHOWS(session, session.text("pause.restart"));
    session.press(Key::escape);
    CHECK_SHOWS(session, "0:00");
}

TEST_CASE("a dropped replay is kept once and shown") {
    Session session;
    const std::string replay = replay_text(computer_race(on_first_circuit(1, 2)));
    for (int count = 0; count < 2; ++count) {
        drop_on(session, {{"race.json", replay}});
        CHECK_SHOWS(session, "▶ 1×");
        CHECK(stored_replays(session.context().store).size() == 1);
    }
}

TEST_CASE("a dropped drawing opens in the editor, and a theme and a language can be chosen") {
    Session session;
    drop_on(session, {{"box.txt", contents_of(in_checkout("tests/data/samples/box.txt"))}});
    CHECK_SHOWS(session, "Imported from box.txt.");
    drop_on(session, {{"night.json", R"({"background": "#000"})"},
                      {"de.json", R"({"menu.back": "Zurück"})"}});
    CHECK(session.context().drop_ins.theme_named("night"));
    CHECK(session.context().drop_ins.language_named("de"));
    CHECK_SHOWS(session, "themes/night.json");

    drop_on(session, {{"de.json", R"({"menu.back": "Retour"})"}});
    const Folders folders = session.sandbox().folders();
    CHECK(mentions(contents_of(folders.languages() / "de.json"), "Retour"));
    CHECK(mentions(contents_of(folders.backups() / "1988-05-01" / "de.json"), "Zurück"));
}

TEST_CASE("a file that cannot be used gets its reason, and nothing is stored") {
    const std::vector<std::pair<NamedBytes, std::string>> cases{
        {{"empty.json", ""}, "empty"},
        {{"cut.json", dropped_ring().substr(0, 99)}, "line"},
        {{"huge.json", std::string(2 * mebibyte, ' ') + dropped_ring()}, "1 MiB"},
        {{"race.json", R"({"format": 99, "pads": []})"}, "newer"},
        {{"pack.json", R"({"races": ["ring.json"]})"}, "ring.json"},
        {{"photo.jpg", std::string{"\xFF\xD8\xFF\0", 4}}, "PNG"},
        {{"my words.json", R"({"menu.back": "x"})"}, "code"},
        {{"backup.zip", std::string{"PK\3\4\0\0", 6}}, "cut off"},
        {{"tour.rar", "Rar!"}, "Unpack"}};
    for (const auto& [file, reason] : cases) {
        Session session;
        drop_on(session, {file});
        CHECK_SHOWS(session, "This cannot be opened");
        CHECK_SHOWS(session, reason);
        CHECK(!file_exists(session.context().store.folders().data));
    }
}

TEST_CASE("a map that cannot be raced yet is stored only if it is to be mended") {
    Session session;
    drop_on(session, {{"work.json", track_text(oval_with({{{2, 6}, U' '}}))}});
    CHECK_SHOWS(session, "This cannot be opened");
    CHECK(own_track_files(session).empty());
    session.choose("Mend it in the editor");
    CHECK(own_track_files(session).size() == 1);
    CHECK(session.app().top().traits().drawing);
}

TEST_CASE("of several files the good ones are stored, and no race starts behind a refusal") {
    Session session;
    drop_on(session,
            {{"a.json", dropped_ring("A")}, {"bad.json", "{"}, {"b.json", dropped_ring("B")}});
    CHECK_SHOWS(session, "bad.json");
    CHECK(own_track_files(session).size() == 2);
    CHECK(session.app().seats_in_play().empty());
}

} // namespace rally86
