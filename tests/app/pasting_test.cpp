#include "files/share/pasted_paths.hpp"
#include "support/session.hpp"
#include "support/tours.hpp"

namespace rally86 {

namespace {

void paste_on_title(Session& session, const std::string& text) {
    session.context().clipboard.read = [text] { return text; };
    session.press(ctrl(Key::v));
}

} // namespace

TEST_CASE("a track's text that is pasted on the title is kept and raced, even from a chat") {
    Session session;
    paste_on_title(session, "Try this!\r\n```json\r\n" + ring_text() + "\r\n```\r\nGood luck");
    CHECK_SHOWS(session, "The map is kept as ring.json.");
    CHECK(session.app().seats_in_play() == std::vector{Seat::first});
}

TEST_CASE("a zip's path that is pasted on the title is offered") {
    Session session;
    paste_on_title(session, to_utf8(session.sandbox().write("a.zip", zipped(tour_files()))));
    session.choose("Install");
    CHECK_SHOWS(session, "Pack Tour");
}

TEST_CASE("other text that is pasted on the title gets advice, and nothing is stored") {
    for (const std::string text : {"", "hello", "/", ".", "/no/such/file.zip", "\xFF\xFE"}) {
        Session session;
        paste_on_title(session, text);
        CHECK_SHOWS(session, "copy a track's text");
        CHECK(!file_exists(session.sandbox().folders().data));
    }
    Session session;
    paste_on_title(session, ring_text().substr(0, 200));
    CHECK_SHOWS(session, "The clipboard: ");
}

TEST_CASE("a path is understood as file managers and terminals copy it") {
    const Sandbox sandbox;
    const Path file = sandbox.write("my 100%.zip", "PK");
    const std::string plain = to_utf8(file);
    std::string address = plain.starts_with('/') ? "file://" : "file:///";
    for (const char byte : to_generic_utf8(file)) {
        address += byte == '/' ? "/" : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    std::string escaped;
    for (const char byte : to_generic_utf8(file)) {
        escaped += byte == ' ' ? "\\ " : std::string{byte};
    }
    for (const std::string& text : {plain, ' ' + plain + "\r\n", '"' + plain + '"',
                                    '\'' + plain + "' ", address, "copy\n" + address, escaped}) {
        CAPTURE(text);
        CHECK(pasted_paths(text) == std::vector{file});
    }
}

} // namespace rally86
