#include "files/formats/track_file.hpp"
#include "games/racing/flow/flows.hpp"
#include "games/racing/online/evening.hpp"
#include "games/racing/online/held_seat.hpp"
#include "games/racing/online/network_choices.hpp"

namespace rally86 {

TEST_CASE("nothing is open or sent until Host or Join is, nor after it has closed") {
    for (const Key key : {Key::h, Key::j}) {
        Session session;
        session.press({Key::enter, Key::enter});
        session.wait(ticks_per_second);
        session.restart();
        CHECK(session.network().sockets == 0);
        CHECK(session.network().bytes_sent == 0);
        session.press(key);
        CHECK(session.network().sockets > 0);
        session.press(Key::escape);
        CHECK(session.network().sockets == 0);
    }
}

TEST_CASE("a game is found and joined by gamepad alone, and the host admits the guest by name") {
    for (const Language& language : built_in_languages()) {
        Evening evening{language};
        Session& host = evening.host();
        host.press({Key::h, Key::enter});
        CHECK_TELLS(host, "host.alone");
        CHECK_TELLS(host, "host.at", "192.168.1.1");

        Session& guest = evening.add("ЖЖЖЖЖЖЖЖЖЖЖЖ");
        guest.network().line.round_trip = 99; // A ping is in whole ticks.
        guest.open("network");
        guest.choose(guest.text("game.join"), Key::left_shift);
        guest.press_on(0, Key::gamepad_south);
        evening.wait(1);
        CHECK_TELLS(guest, "join.game", "Anna");
        CHECK_TELLS(guest, "join.seats", 3);
        guest.press_on(0, Key::gamepad_south);
        evening.wait(1);
        CHECK_TELLS(guest, "net.answer.asking");
        CHECK_TELLS(host, "host.knock", "ЖЖЖЖЖЖЖЖЖЖЖЖ", "192.168.1.2");

        host.press(Key::enter);
        evening.wait(5);
        CHECK_TELLS(guest, "guest.waits");
        for (Session* session : {&host, &guest}) {
            CHECK_SHOWS(*session, "$ Anna " + host.text("roster.host"));
            CHECK_SHOWS(*session, "Ж ЖЖЖЖЖЖЖЖЖЖЖЖ 100");
        }
        guest.press_on(0, Key::gamepad_south);
        evening.wait(1);
        CHECK_SHOWS(host, "✓");
    }
}

TEST_CASE("every row of the lobbies is whole in both languages") {
    for (const Language& language : built_in_languages()) {
        Evening evening{language};
        Session& host = evening.host();
        host.press(Key::h);
        Session& guest = evening.admit("WWWWWWWWWWWW");
        Session& other = evening.add("");
        other.press({Key::j, Key::f1, Key::f1});
        for (std::size_t event = 0; event < hosted_events.size(); ++event) {
            host.choose(host.text("host.event"), Key::right);
            evening.wait(2);
            for (int row = 0; row < 12; ++row) {
                host.press(Key::down);
                guest.press(Key::down);
                other.press(Key::down);
            }
        }
        host.choose("WWW");
        host.choose(host.text("setup.head_start"), Key::right);
        host.choose(host.text("seat.help"), Key::right);
        evening.wait(2);
        CHECK_SHOWS(guest, "★ +1");
    }
}

TEST_CASE("a press that comes as the question opens does not let a stranger in") {
    Evening evening;
    evening.host().press(Key::h);
    Session& guest = evening.join_by_computer();
    while (!evening.host().shows("Let in")) {
        evening.host().wait(1);
    }
    evening.host().press(Key::enter);
    evening.wait(1);
    CHECK_SHOWS(evening.host(), "Let in");
    guest.press(Key::escape);
    evening.wait(3);
    CHECK_FALSE(evening.host().shows("Let in"));
}

TEST_CASE("a guest who gets no seat, or loses it, is told why") {
    for (const Language& language : built_in_languages()) {
        Evening evening{language};
        Session& host = evening.host();
        host.press(Key::h);

        Session& refused = evening.knock("Eve");
        host.choose(host.text("host.refuse"));
        evening.wait(1);
        CHECK_TELLS(refused, "net.answer.refused");
        refused.press(Key::enter);
        CHECK_TELLS(refused, "join.type");

        Session& removed = evening.admit("Bob");
        Session& cut_off = evening.admit("Cat");
        Session& last = evening.admit("Dan");
        Session& late = evening.join_by_computer();
        evening.wait(1);
        CHECK_TELLS(late, "net.answer.full");

        host.choose("Bob");
        host.choose(host.text("host.remove"));
        evening.wait(1);
        CHECK_TELLS(removed, "net.answer.removed");
        CHECK_TELLS(last, "net.gone", "Bob");

        cut_off.network().cut(true);
        evening.wait(1);
        CHECK_TELLS(cut_off, "online.host_silent");
        CHECK_SHOWS(host, "Cat " + host.text("roster.silent"));
        evening.wait(10);
        CHECK_FALSE(host.shows("Cat"));
        cut_off.network().cut(false);
        evening.wait(2);
        CHECK_TELLS(cut_off, "guest.waits");
        CHECK_SHOWS(host, "Cat");

        host.press({Key::escape, Key::down, Key::enter});
        evening.wait(1);
        CHECK_TELLS(last, "net.answer.host_left");
    }
}

TEST_CASE("a guest whose game crashed in the lobby is let in again") {
    Evening evening;
    evening.host().press(Key::h);
    Session& guest = evening.admit("Bob");
    guest.kill_and_restart();
    guest.press(Key::j);
    evening.wait(7);
    guest.press(Key::enter);
    evening.wait(1);
    CHECK_SHOWS(evening.host(), "Ж Bob");
    CHECK_TELLS(guest, "guest.waits");
}

TEST_CASE("a mismatch of versions names both, at both ends") {
    const auto from_the_future = [](const Bytes& bytes) {
        Packet packet = sure(decode_packet(bytes));
        if (auto* hello = std::get_if<Hello>(&packet)) {
            hello->version = {3, "2.1.0"};
        } else if (auto* reply = std::get_if<Reply>(&packet)) {
            reply->version = {3, "2.1.0"};
        }
        return std::vector{encode_packet(packet)};
    };
    for (const Language& language : built_in_languages()) {
        Evening evening{language};
        evening.host().press(Key::h);
        Session& guest = evening.join_by_computer();
        guest.network().tamper = evening.host().network().tamper = from_the_future;
        evening.wait(1);
        const Message newer = version_words({3, "2.1.0"});
        CHECK_TELLS(guest, "net.answer.wrong_version", newer, version_words({}));
        CHECK_TELLS(evening.host(), "net.other_version_knocked", newer, version_words({}));
    }
}

TEST_CASE("a typed address is checked, says what to try if nobody answers, and is remembered") {
    for (const Language& language : built_in_languages()) {
        Evening evening{language};
        Session& guest = evening.add("Bob");
        guest.press({Key::j, Key::down, Key::enter});
        guest.type("192.168.1");
        guest.press(Key::enter);
        CHECK_TELLS(guest, "address.bad", "192.168.1");
        guest.type(".1");
        guest.press(Key::enter);
        CHECK_TELLS(guest, "guest.calling", "192.168.1.1");
        evening.wait(9);
        CHECK_TELLS(guest, "net.no_answer", "192.168.1.1", default_port);

        guest.press(Key::enter);
        guest.context().clipboard.read = [] { return "\n Anna.example.org \r\nSee you!"; };
        guest.press({Key::down, Key::enter, ctrl(Key::v), Key::enter});
        evening.wait(1);
        CHECK_TELLS(guest, "net.no_such_host", "anna.example.org");

        evening.world().names["anna.example.org"] = evening.host().network().ip;
        evening.host().press(Key::h);
        guest.restart();
        guest.press(Key::j);
        guest.choose("anna.example.org");
        evening.wait(1);
        CHECK_TELLS(guest, "net.answer.asking");
    }
}

TEST_CASE("the router's port is opened only when asked, and each outcome is explained") {
    for (const Language& language : built_in_languages()) {
        Session host{language};
        host.press({Key::h, Key::up});
        CHECK_TELLS(host, "router.closed.note", default_port);
        host.press(Key::enter);
        for (const auto state : all_of<MappingStatus::State>()) {
            host.network().router = {state};
            host.wait(1);
            CHECK_TELLS(host, message_for("router", state).text() + ".note", default_port);
        }
        host.network().router = {MappingStatus::State::open,
                                 Endpoint{sure(parse_ipv4("203.0.113.200")), default_port + 1}};
        CHECK_TELLS(host, "host.at_outside", "203.0.113.200:19887", "192.168.1.1");
    }
}

TEST_CASE("a host that listens at one address is not listed, and does not ask the router") {
    Evening evening;
    Session& host = evening.host();
    const HostOptions options{.listen = host.network().ip};
    host.context().open(host_races(host.context(), options));
    Session& guest = evening.add("Bob");
    guest.press(Key::j);
    evening.wait(1);
    CHECK_SHOWS(guest, "Looking for games");
    CHECK_FALSE(host.shows("Router"));
    CHECK(host.network().sockets == 1);
}

TEST_CASE("a second copy of the game hosts on the next port") {
    Session session;
    const auto first_copy = session.network().listen({});
    session.press(Key::h);
    CHECK_SHOWS(session, "192.168.1.1:19887");
}

TEST_CASE("classic rules do not start with a third person in the lobby") {
    Evening evening;
    Session& host = evening.host();
    host.press(Key::h);
    Session& second = evening.admit("Bob");
    Session& third = evening.admit("Cat");
    host.choose("Rules", Key::right);
    host.choose("Start");
    CHECK_TELLS(host, "setup.two_cars_only");
    evening.wait(2);
    CHECK_TELLS(third, "guest.no_car.drive_or_watch");
    second.restart();
    evening.wait(2);
    CHECK_SHOWS(third, "Ж Cat");
}

TEST_CASE("a host's map travels, and is kept once under a harmless name") {
    Evening evening;
    Session& host = evening.host();
    TrackDraft draft = draft_of(oval);
    draft.name = "../../Ёж: 1";
    const Path file = host.sandbox().write("data/rally86/tracks/own.json", track_text(draft));
    evening.host_by_computer(Event::track,
                             {.map = {MapChoice::Kind::file, std::filesystem::canonical(file)}}, 0);
    Session& guest = evening.admit("Bob");
    CHECK_SHOWS(guest, "../../Ёж: 1");
    guest.choose("Keep this map");
    CHECK_TELLS(guest, "map.keep.done", "ёж-1.json");
    guest.press(Key::enter);
    CHECK_TELLS(guest, "map.keep.known");
    const std::vector<Path> kept = json_files_in(guest.sandbox().folders().user_tracks());
    REQUIRE(kept.size() == 1);
    CHECK(load_track(kept.front()).draft == load_track(file).draft);
}

TEST_CASE("hosting keeps the seats of the set-up at home") {
    Session session;
    session.press(Key::h);
    session.choose("Speed", Key::right);
    session.press(Key::escape);
    CHECK(load_choices(session.context().store, Event::rally) == Choices{.speed = 6});
}

TEST_CASE("what network play has stored in format 1 opens whole") {
    const Sandbox home;
    home.write("config/rally86/network.json",
               contents_of(in_checkout("tests/data/samples/network.json")));
    Store store{home.folders()};
    const NetworkChoices kept = load_network_choices(store);
    CHECK(kept.hosted == Event::cup);
    CHECK(kept.people == 2);
    CHECK(kept.addresses == std::vector<Address>{{"anna.example.org", 1988}, {"192.168.1.5"}});
    CHECK(HeldSeat{store, {"192.168.1.5"}, {""}}.ticket() == Ticket{18'000'000'000'000'000'001U});
    CHECK_FALSE(HeldSeat{store, {"192.168.1.6"}, {""}}.ticket());
    CHECK(store.take_notices().empty());
}

TEST_CASE("one who waits at the door is told when the host has gone") {
    Evening evening;
    evening.host().press(Key::h);
    Session& guest = evening.knock("Bob");
    evening.host().restart();
    evening.wait(9);
    CHECK_TELLS(guest, "net.no_longer_answers");
}

} // namespace rally86
