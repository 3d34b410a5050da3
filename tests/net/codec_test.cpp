#include "files/formats/replay_file.hpp"
#include "net/protocol/codec.hpp"
#include "support/maps.hpp"
#include "support/readers.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <map>

namespace rally86 {

namespace {

/// One of each kind, by the start of its file's name in tests/data/packets.
std::map<std::string, Packet> sample_packets() {
    const GameVersion version{2, "2.0.0"};
    const InputRun run{7, {input("LU"), input("RDF"), input("")}};
    const RaceSetup setup{.game = Game::track, .track = track_of(oval), .goal = 2};
    const MachineRoster roster{{MachineStatus{}, MachineStatus{150, 70, true, true}}};
    return {
        {"search", Search{version}},
        {"advert", Advert{version, 0x0102030405060708, 1988, "Ёж", 2, true}},
        {"hello", Hello{version, Ticket{0xF1F2F3F4F5F6F7F8}, true, {"Ёж", ""}, 24, Wish::watch}},
        {"reply", Reply{version, Answer::full}},
        {"goodbye", Goodbye{}},
        {"offer", Offer{.number = 2,
                        .begins = true,
                        .replay = replay_text({setup, {{"Ёж", "Fox"}}}),
                        .owners = {{MachineId::host, MachineId::first_guest}},
                        .input_delay = 3,
                        .series = R"({"drivers": [], "races": [], "cup": {"races": 3}})"}},
        {"host-frame",
         HostFrame{.stamps = {900, 600},
                   .offer = 1,
                   .roster = roster,
                   .race = HostReport{.stage = RaceStage::running,
                                      .clock = {30, 0},
                                      .worst_latency = 9,
                                      .lease = {2, std::nullopt},
                                      .sync_check = SyncCheck{160, 0xABCDEF, {{false, true}}},
                                      .inputs = {{run}}}}},
        {"guest-frame",
         GuestFrame{.stamps = {900, std::nullopt},
                    .offer = 1,
                    .ready = true,
                    .race = GuestReport{
                        .has = {{3, 2}}, .inputs = {{InputRun{}, run}}, .pause = {1, true}}}}};
}

} // namespace

TEST_CASE("the longest offer fits into a message") {
    const Offer offer{.replay = std::string(longest_offered_replay, 'x'),
                      .series = std::string(longest_offered_series, 'x')};
    CHECK(encode_packet(offer).size() <= longest_message);
}

TEST_CASE("each kind of packet has the bytes of protocol 2") {
    CHECK(sample_packets().size() == std::variant_size_v<Packet>);
    for (const auto& sample : sample_packets()) {
        CAPTURE(sample.first);
        const Bytes bytes = contents_of(in_checkout("tests/data/packets") / (sample.first + "-2"));
        CHECK(encode_packet(sample.second) == bytes);
        CHECK(decode_packet(bytes) == sample.second);
        CHECK(feed(Reader::packet, bytes));
    }
}

TEST_CASE("the packets by which protocol 1 finds and greets a game give its version") {
    const auto packet = [](const char* name) {
        return sure(decode_packet(contents_of(in_checkout("tests/data/packets") / name)));
    };
    const GameVersion first{1, "1.0.0"};
    CHECK(std::get<Search>(packet("search")).version == first);
    CHECK(std::get<Advert>(packet("advert")).version == first);
    CHECK(std::get<Hello>(packet("hello")).version == first);
    CHECK(std::get<Reply>(packet("reply")) == Reply{first, Answer::full});
}

TEST_CASE("a packet that is cut short is refused") {
    for (const auto& sample : sample_packets()) {
        const Bytes bytes = encode_packet(sample.second);
        for (std::size_t size = 0; size < bytes.size(); ++size) {
            CHECK_FALSE(decode_packet(bytes.substr(0, size)));
        }
    }
}

TEST_CASE("a number out of its range is refused, and so are bytes after a frame") {
    CHECK_FALSE(decode_packet("\x08"));
    CHECK_FALSE(decode_packet("\x87\x80\x80\x80\x80\x80"));
    CHECK_FALSE(decode_packet(encode_packet(GuestFrame{}) + '\0'));
    Bytes reply = encode_packet(Reply{});
    reply.back() = static_cast<char>(all_of<Answer>().size());
    CHECK_FALSE(decode_packet(reply));
}

TEST_CASE("a name from a peer comes out short, and as text") {
    Bytes bytes = encode_packet(Hello{.names = {"ABCDEF"}});
    bytes.replace(bytes.find("ABCDEF"), 6, "\x1B[2\n\xFF/");
    CHECK(std::get<Hello>(sure(decode_packet(bytes))).names == std::vector<std::string>{"?[2?"
                                                                                        "?/"});
    const Bytes longer = encode_packet(Hello{.names = {"Анна-Мария-Луиза"}});
    CHECK(std::get<Hello>(sure(decode_packet(longer))).names.front() == "Анна-Мария-…");
}

TEST_CASE("the version of another protocol's hello is read, whatever follows it") {
    Bytes bytes = encode_packet(Hello{.version = {7, "3.1.0"}});
    bytes.replace(20, 100, 500, '\xFF');
    CHECK(std::get<Hello>(sure(decode_packet(bytes))).version == GameVersion{7, "3.1.0"});
}

TEST_CASE("no answer to a stranger is as long as its question") {
    const std::string longest = "😀😀😀😀😀😀😀😀😀😀😀😀";
    const GameVersion version{1'000'000, longest};
    CHECK(encode_packet(Advert{version, 1, 65535, longest, 3, true}).size() < padded_request_size);
    CHECK(encode_packet(Reply{version}).size() < padded_request_size);
}

} // namespace rally86
