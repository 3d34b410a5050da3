#include "core/text.hpp"
#include "support/session.hpp"

namespace rally86 {

namespace {

void click_hint(Session& session, std::string_view words) {
    const std::string screen = session.screen();
    const std::size_t column = decode(split_lines(screen).back()).find(decode(words));
    REQUIRE_MESSAGE(column != std::u32string::npos, screen);
    session.click({static_cast<int>(column), bottom_row.y});
}

void right_click(Session& session) {
    session.send({MouseSignal{MouseAction::right_down, {40, 10}},
                  MouseSignal{MouseAction::right_up, {40, 10}}});
}

} // namespace

TEST_CASE("the key row can be clicked, in menus and in a race") {
    Session session;
    click_hint(session, "↑");
    click_hint(session, "choose");
    CHECK_SHOWS(session, "Laps");
    click_hint(session, "Enter");
    session.wait_for("0:01");
    click_hint(session, "pause");
    CHECK_SHOWS(session, "Paused");
    click_hint(session, "help");
    CHECK_SHOWS(session, "How to play Track");
}

TEST_CASE("a right click goes back, but in the editor it draws walls") {
    Session session;
    session.press(Key::enter);
    right_click(session);
    CHECK_SHOWS(session, "Track editor");

    session.press({Key::digit7, ctrl(Key::n), Key::digit2});
    const Cell before = session.canvas()[{41, 11}];
    right_click(session);
    session.press({Key::home, Key::tab});
    right_click(session);
    CHECK_FALSE(session.shows("Checkpoint"));
    CHECK(session.canvas()[{41, 11}] != before);
}

} // namespace rally86
