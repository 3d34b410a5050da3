#include "files/formats/replay_file.hpp"
#include "net/discovery.hpp"
#include "support/maps.hpp"
#include "support/net_party.hpp"
#include "ui/strings.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

using Tamper = std::function<std::vector<Bytes>(const Bytes&)>;

/// Changes each report of a guest on its way.
Tamper changing_reports(const std::function<void(GuestReport&)>& change) {
    return [change](const Bytes& bytes) {
        Packet packet = sure(decode_packet(bytes));
        if (auto* frame = std::get_if<GuestFrame>(&packet); frame != nullptr && frame->race) {
            change(*frame->race);
        }
        return std::vector{encode_packet(packet)};
    };
}

std::string ending_of(const Guest& guest) {
    return guest.ending() ? translate(*guest.ending(), english()) : "none";
}

/// A connection to a party's host that says whatever a test likes.
class PendingPeer {
public:
    explicit PendingPeer(NetParty& party)
        : party_(party), network_(party.world()),
          transport_(network_.connect({party.machine(0).network.ip})) {
        listen();
    }

    /// Returns all that comes back.
    std::vector<Bytes> say(const Bytes& bytes) {
        transport_->send(transport_->peers().front(), bytes, Delivery::best_effort);
        return listen();
    }

    std::optional<Answer> answer_to(const Hello& hello) {
        const std::vector<Bytes> heard = say(encode_packet(hello));
        REQUIRE(heard.size() <= 1);
        return heard.empty() ? std::nullopt
                             : std::optional{std::get<Reply>(sure(decode_packet(heard[0]))).answer};
    }

private:
    std::vector<Bytes> listen() {
        std::vector<Bytes> heard;
        for (int count = 0; count < 10; ++count) {
            party_.tick();
            for (Arrival& arrival : transport_->receive()) {
                heard.push_back(std::move(arrival.bytes));
            }
        }
        return heard;
    }

    NetParty& party_;
    MemoryNetwork network_;
    std::unique_ptr<Transport> transport_;
};

} // namespace

TEST_CASE("a guest that misbehaves is dropped, and the race goes on") {
    Tamper tamper;
    SUBCASE("nonsense") {
        tamper = [](const Bytes& /*bytes*/) { return std::vector<Bytes>{"GET / HTTP/1.1"}; };
    }
    SUBCASE("a message that is the host's to send") {
        tamper = [](const Bytes& /*bytes*/) { return std::vector{encode_packet(HostFrame{})}; };
    }
    SUBCASE("too much") {
        tamper = [](const Bytes& bytes) { return std::vector(50, bytes); };
    }
    SUBCASE("pads for another's car") {
        tamper = changing_reports([](GuestReport& report) {
            report.inputs[CarId::third] = {report.has[CarId::third], {input("L")}};
        });
    }
    SUBCASE("pads from the far future") {
        tamper = changing_reports(
            [](GuestReport& report) { report.inputs[CarId::second] = {5000, {input("L")}}; });
    }
    SUBCASE("a receipt for pads that were never made") {
        tamper = changing_reports([](GuestReport& report) { report.has[CarId::first] = 5000; });
    }
    SUBCASE("no pads at all") {
        tamper = changing_reports([](GuestReport& report) { report.inputs = {}; });
    }
    NetParty party{1, {{}, {}}};
    party.begin({.goal = 5, .cars = 3});
    party.wait(countdown_length + ticks_per_second);
    party.machine(1).network.tamper = tamper;
    party.finish();

    CHECK(mentions(ending_of(party.guest(1)), "dropped you"));
    CHECK_FALSE(party.host().member(MachineId::first_guest));
    CHECK(party.host().take_news() == std::vector{Message{"net.expelled", "B"}});
    CHECK(replay_text(party.guest(2).race()->recording()) ==
          replay_text(party.host().race()->recording()));
}

TEST_CASE("a guest leaves a host that sends nonsense, or a race that cannot be run") {
    const auto ending_after = [](const Bytes& message) {
        NetParty party{1, {LineFaults{}}};
        party.machine(0).network.tamper = [message](const Bytes& /*bytes*/) {
            return std::vector{message};
        };
        party.wait(ticks_per_second);
        return ending_of(party.guest(1));
    };
    const auto offering = [](const std::string& replay) {
        return encode_packet(Offer{.number = 1, .replay = replay});
    };
    CHECK(mentions(ending_after("?"), "makes no sense"));
    CHECK(mentions(ending_after(encode_packet(GuestFrame{})), "makes no sense"));
    CHECK(mentions(ending_after(offering("{")), "cannot be run"));
    CHECK(mentions(ending_after(offering(replay_text({{.cars = 1}}))), "list of cars"));
    CHECK(mentions(
        ending_after(offering(R"({"game": "track", "pads": [], "track": {"map": ["X$X"]}})")),
        "cannot be run"));
}

TEST_CASE("a stranger gets no seat unasked, and nothing but one reply to each hello") {
    NetParty party{1, {LineFaults{}}};
    party.host().set_free_seats({.count = 1});
    PendingPeer peer_state{party};
    const Hello hello{.ticket = Ticket{77}, .names = {"Eve"}};
    for (int count = 0; count < 30; ++count) {
        CHECK(peer_state.answer_to(hello) == Answer::asking);
    }
    CHECK(party.host().requests().size() == 1);
    CHECK_FALSE(party.host().member(MachineId::second_guest));
    CHECK(peer_state.answer_to({.ticket = Ticket{77}, .names = {"Eve", "Bob"}}) == Answer::full);
    CHECK(party.host().requests().empty());

    CHECK(peer_state.say(encode_packet(GuestFrame{})).empty());
    CHECK(peer_state.answer_to(hello) == std::nullopt);
}

TEST_CASE("one who is refused cannot knock again at once under a new ticket") {
    NetParty party{1, {LineFaults{}}};
    party.host().set_free_seats({.count = 1});
    PendingPeer peer_state{party};
    peer_state.answer_to({.ticket = Ticket{7}, .names = {"Eve"}});
    party.host().refuse(Ticket{7});
    const Hello again{.ticket = Ticket{8}, .names = {"Eve"}};
    for (int second = 0; second < 9; ++second) {
        CHECK(peer_state.answer_to(again) == Answer::refused);
        party.wait(ticks_per_second);
    }
    party.wait(ticks_per_second / 2);
    CHECK(peer_state.answer_to(again) == Answer::asking);
}

TEST_CASE("a stranger cannot take a dropped car, and a ticket cannot be used twice at once") {
    NetParty party{1, {LineFaults{}}};
    party.begin({.goal = 99});
    party.host().set_free_seats({.count = 2, .racing = true});
    PendingPeer peer_state{party};
    CHECK(peer_state.answer_to({.ticket = party.guest(1).ticket(), .names = {"Guest"}}) ==
          Answer::ticket_in_use);

    party.machine(1).network.cut(true);
    party.wait(takeover_silence + countdown_length);
    PendingPeer second{party};
    CHECK(second.answer_to({.ticket = Ticket{5}, .names = {"Guest"}}) == Answer::racing);
    CHECK_FALSE(party.host().admit(Ticket{5}));
    CHECK(second.answer_to({.ticket = Ticket{5}, .returning = true, .names = {"Guest"}}) ==
          Answer::seat_lost);
    CHECK(party.host().race()->drives(CarId::second));
}

TEST_CASE("a map that is too large to send is refused at the host") {
    NetParty party{1, {LineFaults{}}};
    const Offer offer{.replay = std::string(longest_offered_replay + 1, ' ')};
    CHECK(mentions(failure_of([&] { party.host().offer(offer); }), "too large"));
}

TEST_CASE("a beacon answers only a search, with fewer bytes, and at a bounded rate") {
    MemoryWorld world;
    MemoryNetwork host{world};
    MemoryNetwork other{world};
    Beacon beacon{host};
    const auto socket = other.open_datagrams(std::nullopt);
    const auto answers_to = [&](const Bytes& bytes) {
        for (Ticks tick = 0; tick < ticks_per_second; ++tick) {
            socket->broadcast(discovery_port, bytes);
            socket->broadcast(discovery_port, bytes);
            world.tick();
            beacon.tick({});
        }
        return socket->receive().size();
    };
    CHECK(answers_to(encode_packet(Search{}).substr(0, 20)) == 0);
    CHECK(answers_to(encode_packet(Advert{})) == 0);
    CHECK(answers_to(encode_packet(Search{})) > 0);
    CHECK(answers_to(encode_packet(Search{})) <= 41);
}

TEST_CASE("the list of games is bounded, and forgets one that has gone") {
    MemoryWorld world;
    MemoryNetwork host{world};
    MemoryNetwork guest{world};
    std::deque<Beacon> beacons;
    while (beacons.size() < 20) {
        beacons.emplace_back(host);
    }
    GameFinder finder{guest};
    const auto wait = [&](Ticks ticks) {
        for (; ticks > 0; --ticks) {
            world.tick();
            finder.tick();
            std::uint64_t id = 0;
            for (Beacon& beacon : beacons) {
                beacon.tick({.id = id++});
            }
        }
    };
    wait(ticks_per_second / 10);
    CHECK(count_of(finder.games()) == GameFinder::most_games);
    beacons.clear();
    wait(3 * ticks_per_second);
    CHECK(finder.games().empty());
}

} // namespace rally86
