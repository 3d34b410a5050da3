#include "core/assets.hpp"
#include "core/text.hpp"
#include "files/formats/track_file.hpp"
#include "games/racing/storage/archive.hpp"
#include "games/racing/storage/race_records.hpp"
#include "support/pilot.hpp"

#include <set>

namespace rally86 {

namespace {

using Chords = std::vector<Chord>;

/// Looks at a screen and its help as a keyboard and a gamepad show them, and at each item's note.
void look_round(Session& session) {
    for (int row = 0; row < 14; ++row) {
        session.press(Key::down);
    }
    session.press({Key::f1, Key::f1});
    session.plug_in(0, {.style = ButtonStyle::playstation}); // Its names are the longest.
    session.press_on(0, Key::left_stick);
    session.wait(3 * ticks_per_second); // The notice of its seat covers the keys.
    session.press_on(0, Key::gamepad_north);
    session.press_on(0, Key::gamepad_east);
}

/// The keys that lead to each screen from the title.
std::vector<Chords> ways_to_screens() {
    using enum Key;
    return {{},
            {escape},
            {digit1},
            {digit2},
            {digit3},
            {digit3, up, enter},
            {digit3, up, enter, up, enter},
            {digit3, enter},
            {digit3, enter, escape},
            {digit8, digit1},
            {digit8, digit2},
            {digit8, digit3},
            {digit8, digit3, up, up, up, up, right, enter},
            {digit4, up, enter},
            {digit4, up, enter, space},
            {digit4, u, numpad0, up, enter},
            {digit6, digit3},
            {digit6, digit3, enter, tab},
            {digit6, digit3, r},
            {digit6, digit1},
            {digit6, digit2},
            {digit4},
            {digit5},
            {digit6},
            {digit8},
            {digit9},
            {digit6, digit4},
            {digit1, down, down, down, down, down, enter},
            {digit2, down, down, down, down, down, enter},
            {digit1, down, enter},
            {digit1, down, enter, down, down, left},
            {digit2, u, numpad0, enter},
            {digit1, u, numpad0, up, up, up, left, f1},
            {digit2, up, up, up, left, f1},
            {digit1, up, up, enter},
            {digit1, up, up, up, enter},
            {digit2, up, up, enter, left, down, enter, escape},
            {digit2, up, up, enter, left, down, enter, escape, f1},
            {digit4, up, up, enter},
            {digit4, up, up, enter, down, enter, down, enter},
            {digit1, up, up, up, up, up, right},
            {digit2, up, up, up, up, up, right},
            {digit1, up, up, up, up, up, right, down, down, left},
            {digit2, up, up, up, up, up, right, down, down, left},
            {digit1, down, right, down, left},
            {digit2, up, left},
            {digit1, enter},
            {digit2, enter},
            {digit8, digit1, enter},
            {digit2, enter, escape},
            {digit8, digit2, enter},
            {digit8, digit3, enter},
            {digit6, digit3, enter},
            {digit6, digit3, del},
            {digit7},
            {digit7, tab},
            {digit7, escape},
            {digit7, f3},
            {digit7, f4},
            {digit7, f4, enter},
            {digit7, f4, down, down, down, enter},
            {digit7, ctrl(n)},
            {digit7, ctrl(n), digit3},
            {digit7, ctrl(n), digit2, f5},
            {digit7, enter, enter, ctrl(n), digit1},
            {digit9, down, down, enter},
            {digit9, up, enter},
            {digit9, up, enter, enter},
            {digit9, up, enter, enter, enter},
            {digit9, up, enter, enter, r},
            {digit9, up, enter, enter, left},
            {digit9, up, enter, down, left, up, enter},
            {digit9, up, enter, up, enter},
            {digit8, digit4},
            {digit8, digit4, enter},
            {digit8, digit4, down, enter, down, enter, up, up, enter},
            {digit8, digit5},
            {digit8, digit5, enter},
            {digit8, digit5, enter, escape},
            {digit8, digit5, enter, e},
            {digit8, digit5, down, enter},
            {digit8, digit6},
            {digit8, digit6, escape},
            {digit8, digit6, escape, down, down, enter},
            {digit8, digit6, escape, down, down, enter, digit6, space, f4}};
}

} // namespace

// `Session` fails a test on a missing string or glyph, cut-off or faint text, and a clash of keys.
TEST_CASE("every screen is whole in both languages") {
    for (const Language& language : built_in_languages()) {
        std::set<std::string> screens;
        for (const Chords& way : ways_to_screens()) {
            Session session{language};
            save_recent(session.context().store,
                        {on_first_circuit(1, 2), {{"ЖЖЖЖЖЖЖЖЖЖЖЖ", "WWWWWWWWWWWW"}}});
            add_record(session.context().store, sure(record_table({})), {"ЖЖЖЖЖЖЖЖЖЖЖЖ", 999'999});
            for (const Chord chord : way) {
                session.press(chord);
            }
            CHECK_MESSAGE(screens.insert(session.screen()).second, session.last_screen());
            look_round(session);
        }
    }
}

TEST_CASE("whole races and their results are whole in both languages and every theme") {
    for (const Language& language : built_in_languages()) {
        int turn = 0;
        for (const Theme& theme : built_in_themes()) {
            const int cars = 2 + turn++ % 3;
            Session session{language};
            session.context().settings.theme = theme;
            for (const RaceSetup& setup : {RaceSetup{.goal = 2},
                                           {.rules = Rules::classic, .goal = 2},
                                           on_first_circuit(2, 2)}) {
                open_race(session, {.setup = setup, .entrants = {{Level::easy, Level::normal}}});
                session.wait_for(session.text("result.again"));
                session.press({Key::v, Key::end});
                const auto wins = [&session](const char* sign, const char* rival) {
                    return session.shows(
                        session.context().text("replay.winner", sign, Message{rival}));
                };
                CHECK(wins("$", "rival.1") != wins("Ж", "rival.7"));
            }
            for (const ModeInfo& mode : all_modes()) {
                RaceSetup party = mode.kind.game == Game::track
                                      ? on_first_circuit(2, cars)
                                      : RaceSetup{.goal = 4, .cars = cars};
                party.mode = mode.kind.mode;
                party.rules = Rules::party;
                open_race(session,
                          {.setup = party,
                           .entrants = {{Seat::first, MyMatch{}, Level::easy, Level::hard}}});
                session.wait_for(session.text("result.again"));
            }
            open_race(session, {.setup = on_first_circuit(2, 1)});
            drive_to_the_finish(session, on_first_circuit(2, 1));
            CHECK_SHOWS(session, session.text("medal.gold"));
            look_round(session);
        }
    }
}

TEST_CASE("the 1988 theme shows the original's field and score row") {
    Session session;
    session.context().settings.theme = theme_called("1988");
    open_race(session, {.setup = {.rules = Rules::classic}});
    CHECK(split_lines(session.screen()).at(3) ==
          std::string(8, ' ') + "$-00.XXXXXXXXXXXXXXXXXXXXX.СКОРОСТЬ:05.XXXXXXXXXXXXXXXXXXXX.Ж-00" +
              std::string(6, ' '));
}

TEST_CASE("a race runs behind the title, and the tune plays in menus only") {
    Session session;
    const std::string before = session.screen();
    session.wait(2 * ticks_per_second);
    CHECK(session.screen() != before);
    CHECK(session.heard().empty());
    CHECK(check_reading(parse_track(asset("title.json"))).problems.empty());
    CHECK(session.app().soundscape().tune == Tune::menu);
    session.press({Key::enter, Key::enter});
    CHECK(session.app().soundscape().tune != Tune::menu);
}

} // namespace rally86
