#include "files/formats/author_run.hpp"
#include "files/formats/track_file.hpp"
#include "files/saving.hpp"
#include "games/editor/editing.hpp"
#include "games/editor/model/drawing.hpp"
#include "support/pilot.hpp"
#include "track/checks/checks.hpp"

namespace rally86 {

namespace {

/// Takes a tool by its digit, and uses it on a cell of the screen, or from one to another.
void use(Session& session, int tool, Point from, std::optional<Point> to = {}) {
    session.press({Key::tab, Key::digit0 + tool});
    session.send({MouseSignal{MouseAction::left_down, from}});
    session.send({MouseSignal{MouseAction::left_up, to.value_or(from)}});
}

void draw_circuit(Session& session) {
    use(session, 3, {10, 6}, Point{60, 20});
    use(session, 7, {30, 6});
    use(session, 5, {28, 5});
    use(session, 6, {28, 6});
}

} // namespace

TEST_CASE("a first circuit is drawn, checked as it grows, driven and saved") {
    Session session;
    session.choose("Track editor");
    CHECK_SHOWS(session, "Draw a loop of road");
    session.press(Key::f5);
    CHECK_SHOWS(session, "Mend the error first");
    draw_circuit(session);
    CHECK_SHOWS(session, "✓ lap");
    session.press(Key::f5);
    session.wait_for("0:01");
    session.press({Key::f5, ctrl(Key::s)});
    const auto [track, problems] = check_reading(load_track(user_file(session, "my-track.json")));
    CHECK(codes_of(problems) == "");
    CHECK_SHOWS(session, "✓ lap " + std::to_string(sure(track->circuit).lap_length()));
}

TEST_CASE("a gamepad alone draws a road and saves it, unfinished as it is") {
    Session session;
    session.choose("Track editor");
    for (const Key key : {Key::gamepad_south, Key::gamepad_right, Key::gamepad_right,
                          Key::gamepad_south, Key::gamepad_start}) {
        session.press_on(0, key);
    }
    for (int row = 0; row < 5; ++row) {
        session.press_on(0, Key::gamepad_down);
    }
    session.press_on(0, Key::gamepad_south);
    const TrackDraft saved = sure(load_track(user_file(session, "my-track.json")).draft);
    CHECK(std::ranges::count(saved.rows[13], sign::road) == 8);
}

TEST_CASE("the brush's outline does not hide what has just been typed") {
    Session session;
    session.choose("Track editor");
    session.type("12+");
    CHECK_SHOWS(session, "12+X░"); // The X is the wall under the cursor.
}

TEST_CASE("characters are typed straight in, and every change can be undone and redone") {
    Session session;
    const Path file = session.sandbox().write("oval.json", track_text(draft_of(oval)));
    edit(session, file);
    const auto saved = [&] {
        session.press(ctrl(Key::s));
        return sure(load_track(file).draft);
    };
    const TrackDraft before = saved();
    session.type("х+q");
    CHECK_SHOWS(session, "is no map sign");
    session.press(ctrl(Key::p));
    session.choose("Direction");
    session.press(Key::escape);
    use(session, 9, {33, 12});
    session.type("ПИТ");
    session.press(Key::enter);
    const TrackDraft after = saved();
    CHECK(after.rows[5][13] == U'+');
    CHECK(after.direction == Direction::counterclockwise);
    CHECK(after.labels.at(0).text == "ПИТ");
    session.press({ctrl(Key::z), ctrl(Key::z), ctrl(Key::z)});
    CHECK(saved() == before);
    session.press({ctrl(Key::y), ctrl(Key::y), ctrl(Key::y)});
    CHECK(saved() == after);
}

TEST_CASE("a faulty cell is marked, with the reason in words") {
    Session session;
    edit(session, session.sandbox().write("bad.json", track_text(oval_with({{{10, 2}, U';'}}))));
    CHECK_SHOWS(session, "Unknown character");
    CHECK(session.canvas()[sure(session.find(U';'))].paper == Colour::danger);
}

TEST_CASE("unsaved work comes back after a kill, and is dropped only on being asked") {
    Session session;
    session.choose("Track editor");
    draw_circuit(session);
    session.wait(ticks_per_second / 2);
    session.kill_and_restart();
    session.choose("Track editor");
    CHECK_SHOWS(session, "✓ lap");
    session.press({ctrl(Key::n), Key::digit2});
    session.choose("Keep editing");
    CHECK_SHOWS(session, "✓ lap");
    session.press(Key::escape);
    session.choose("Leave the editor");
    session.choose("Drop the changes");
    session.choose("Track editor");
    CHECK_FALSE(session.shows("✓ lap"));
}

TEST_CASE("editing a shipped track saves a copy in the user's folder") {
    Session session;
    const std::string original = contents_of(in_checkout("tracks/01-oval.json"));
    session.choose("Track editor");
    session.press({ctrl(Key::o), Key::enter});
    session.type("+");
    session.press(ctrl(Key::s));
    CHECK(contents_of(in_checkout("tracks/01-oval.json")) == original);
    CHECK(mentions(contents_of(user_file(session, "01-oval.json")), "+"));
}

TEST_CASE("the editor asks before it saves over another program's changes") {
    Session session;
    const Path file = session.sandbox().write("oval.json", track_text(draft_of(oval)));
    edit(session, file);
    const TrackDraft theirs = oval_with({{{10, 1}, U'+'}});
    write_file(file, track_text(theirs));
    session.press({ctrl(Key::s), Key::enter});
    CHECK(contents_of(file) == track_text(theirs));
}

TEST_CASE("the editor asks too if the file was changed while its draft waited") {
    Session session;
    const Path file = session.sandbox().write("oval.json", track_text(draft_of(oval)));
    edit(session, file);
    session.type("*");
    session.restart();
    const std::string theirs = track_text(oval_with({{{10, 1}, U'+'}}));
    write_file(file, theirs);
    edit(session, file);
    session.type("*");
    session.restart();
    edit(session, file);
    session.press(ctrl(Key::s));
    CHECK_SHOWS(session, "Another program");
    CHECK(contents_of(file) == theirs);
    session.choose("Save over it");
    session.press(ctrl(Key::s));
    CHECK_FALSE(session.shows("Another program"));
    CHECK(mentions(contents_of(file), "*"));
}

TEST_CASE("two clicks draw the same box as a drag") {
    Session dragged;
    Session clicked;
    for (Session* session : {&dragged, &clicked}) {
        session->choose("Track editor");
    }
    use(dragged, 3, {10, 6}, Point{60, 20});
    use(clicked, 3, {10, 6});
    clicked.send({MouseSignal{MouseAction::left_down, {60, 20}},
                  MouseSignal{MouseAction::left_up, {60, 20}}});
    CHECK(clicked.screen() == dragged.screen());
}

TEST_CASE("a key that the menu shows works in the menu") {
    Session session;
    session.choose("Track editor");
    session.press({Key::escape, ctrl(Key::s)});
    CHECK(exists(user_file(session, "my-track.json")));
}

TEST_CASE("a fill stays within its area, and leaves the starts") {
    TrackDraft draft = draft_of("X  X \nX $X \nXXX  \n");
    paint_cells(draft, region_cells(draft, {1, 0}) | line_cells({0, 1}, {3, 1}, 1), sign::obstacle);
    CHECK(draft.rows == draft_of("X++X \n++$+ \nXXX  \n").rows);
}

TEST_CASE("a notice that replaces an older one gets its own time") {
    Session session;
    session.choose("Track editor");
    session.type("q");
    session.wait(3 * ticks_per_second);
    session.press(Key::f5);
    session.wait(ticks_per_second);
    CHECK_SHOWS(session, "Mend the error first");
}

TEST_CASE(
    "a map that is slow to check takes keys meanwhile, and gets the verdict of its last form") {
    for (const SharedTrack& track : shipped(Game::track)) {
        CHECK_FALSE(is_slow_to_check(track->draft));
    }
    Session session;
    const Path file = session.sandbox().write(
        "slow.json", contents_of(in_checkout("tests/data/samples/slow-check.json")));
    std::deque<std::function<void()>> jobs;
    session.context().run_in_background = [&jobs](std::function<void()> job) {
        jobs.push_back(std::move(job));
    };
    edit(session, file);
    CHECK_SHOWS(session, "checking…");
    session.press(Key::up);
    session.type("+++");
    CHECK_SHOWS(session, "+++");
    while (session.shows("checking…")) {
        REQUIRE(jobs.size() == 1);
        jobs.front()();
        jobs.pop_front();
    }
    session.press(ctrl(Key::s));
    const SharedTrack track = check_reading(load_track(file)).track;
    CHECK_SHOWS(session, "✓ lap " + std::to_string(sure(track->circuit).lap_length()));
}

TEST_CASE("a test drive is offered as the author's run, and a save asks before it drops one") {
    TrackDraft draft = draft_of(oval);
    draft.laps = 1;
    Editing editor{draft};
    editor.press(Key::f5);
    drive_on_screen(editor, Level::normal);
    editor.choose("Keep it as the time to beat");
    const TrackDraft with_run = editor.saved();
    CHECK(author_run_of(check_reading({with_run, {}}).track));
    editor.press(Key::f5);
    drive_on_screen(editor, Level::easy);
    CHECK_FALSE(editor.shows("A time to beat"));

    editor.point_at({10, 1});
    editor.type("+");
    editor.press(Key::backspace);
    CHECK(editor.saved() == with_run);

    editor.type("+");
    CHECK(editor.saved() == with_run);
    CHECK_SHOWS(editor, "driven on other cells");
    editor.press({Key::enter, ctrl_shift(Key::s)});
    CHECK_SHOWS(editor, "driven on other cells");
    editor.press({Key::escape, ctrl(Key::s)});
    editor.choose("Save without the run");
    CHECK(editor.saved().author_run == "");
    editor.press(ctrl(Key::z));
    CHECK(editor.saved() == with_run);
}

} // namespace rally86
