#include "core/text.hpp"
#include "support/session.hpp"

namespace rally86 {

namespace {

// What the three rows of letters type, from the places of Q, A and Z on a US keyboard.
constexpr std::string_view us = "qwertyuiopasdfghjkl;zxcvbnm,./";
constexpr std::string_view german = "qwertzuiopasdfghjklöyxcvbnm,.-";
constexpr std::string_view french = "azertyuiopqsdfghjklmwxcvbn,;:!";
constexpr std::string_view dvorak = "',.pyfgcrlaoeuidhtns;qjkxbmwvz";
constexpr std::string_view jcuken = "йцукенгшщзфывапролджячсмитьбю.";

KeyboardLayout layout_of(std::string_view characters) {
    KeyboardLayout layout;
    for (std::size_t index = 0; index < us.size(); ++index) {
        layout.set(sure(key_named(us.substr(index, 1))), decode(characters).at(index));
    }
    return layout;
}

} // namespace

TEST_CASE("a shortcut follows its letter, or its place where the layout has no Latin letters") {
    const auto undoes = [](std::string_view layout, Key place) {
        Session session;
        session.send({LayoutSignal{layout_of(layout)}});
        session.press(Key::digit7);
        session.type("*");
        REQUIRE(session.shows("• No name yet"));
        session.press(ctrl(place));
        return !session.shows("• No name yet");
    };
    CHECK(undoes(german, Key::y));
    CHECK(undoes(french, Key::w));
    CHECK(undoes(dvorak, Key::slash));
    CHECK(undoes(jcuken, Key::z));
    for (const std::string_view layout : {german, french, dvorak}) {
        CHECK_FALSE(undoes(layout, Key::z));
    }
}

TEST_CASE("driving and moving in menus go by place, and the screen shows the letters there") {
    Session session;
    session.send({LayoutSignal{layout_of(french)}});
    session.press({Key::w, Key::enter});
    CHECK_SHOWS(session, "Laps");
    CHECK_SHOWS(session, "ZQSD and Space");
    session.press(Key::m);
    CHECK_FALSE(session.app().settings().muted);
    session.press(Key::semicolon);
    CHECK(session.app().settings().muted);

    session.send({LayoutSignal{layout_of(jcuken)}});
    CHECK_SHOWS(session, "WASD and Space");
}

TEST_CASE("a Mac's hints say Cmd") {
    CHECK(translate(chord_label(ctrl_shift(Key::z), System::macos), english()) == "Cmd+Shift+Z");
    CHECK(translate(chord_label(ctrl(Key::z), System::other), english()) == "Ctrl+Z");
}

} // namespace rally86
