#include "loopback/loopback.hpp"
#include "platform/sockets/sockets.hpp"
#include "support/maps.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>
#include <enet/enet.h>

#include <cstring>
#include <thread>

namespace rally86 {

namespace {

/// A transport that listens on loopback, and a stranger that speaks ENet to it by hand.
class HandMadeCall {
public:
    /// ENet's own request to connect, caught on its way.
    std::string request() const {
        const auto guest = connect_by_enet({Ipv4::loopback, stranger_.port()});
        std::string bytes;
        wait_until([&] { return !(bytes = stranger_.receive()).empty(); });
        return bytes;
    }

    /// Sends a datagram, and returns all that comes back while the host runs for some time.
    std::string answer_to(const std::string& bytes, std::chrono::milliseconds time) {
        stranger_.send(port_, bytes);
        std::string answer;
        for (const auto end = std::chrono::steady_clock::now() + time;
             std::chrono::steady_clock::now() < end;) {
            host_->receive();
            answer += stranger_.receive();
            std::this_thread::sleep_for(std::chrono::milliseconds{5});
        }
        return answer;
    }

    bool is_connected() const { return !host_->peers().empty(); }

private:
    LoopbackSocket stranger_;
    Port port_ = free_port();
    std::unique_ptr<Transport> host_ = listen_by_enet({Ipv4::loopback, port_});
};

std::string bytes_of(const auto& command) {
    std::string bytes(sizeof command, '\0');
    std::memcpy(bytes.data(), &command, sizeof command);
    return bytes;
}

} // namespace

TEST_SUITE_BEGIN("loopback");

using namespace std::chrono_literals;

TEST_CASE("a request to connect is answered once, with fewer bytes") {
    HandMadeCall call;
    const std::string request = call.request();
    const std::string answer = call.answer_to(request, 1800ms);
    CHECK_FALSE(answer.empty());
    CHECK(answer.size() < request.size());
}

TEST_CASE("a stranger that has connected is sent nothing, whatever it asks ENet for") {
    HandMadeCall call;
    const std::string answer = call.answer_to(call.request(), 20ms);
    REQUIRE(answer.size() == sizeof(ENetProtocolHeader) + sizeof(ENetProtocolVerifyConnect));
    ENetProtocolHeader theirs{};
    ENetProtocolVerifyConnect verify{};
    std::memcpy(&theirs, answer.data(), sizeof theirs);
    std::memcpy(&verify, &answer[sizeof theirs], sizeof verify);

    const unsigned session = unsigned{verify.outgoingSessionID}
                             << ENET_PROTOCOL_HEADER_SESSION_SHIFT;
    const unsigned flags = session | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME;
    const std::string header = bytes_of(ENetProtocolHeader{
        htons(static_cast<enet_uint16>(ntohs(verify.outgoingPeerID) | flags)), theirs.sentTime});
    const enet_uint16 number = verify.header.reliableSequenceNumber;
    const ENetProtocolAcknowledge receipt{
        {ENET_PROTOCOL_COMMAND_ACKNOWLEDGE, 0xFF, number}, number, theirs.sentTime};
    CHECK(call.answer_to(header + bytes_of(receipt), 1200ms).empty());
    CHECK(call.is_connected());

    constexpr auto wants_receipt =
        int{ENET_PROTOCOL_COMMAND_PING} | int{ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE};
    const std::string ping = bytes_of(ENetProtocolPing{{wants_receipt, 0xFF, htons(2)}});
    CHECK(call.answer_to(header + ping + ping + ping, 100ms).empty());
}

TEST_CASE("the longest message arrives whole, and a longer one is not sent") {
    const Endpoint at{Ipv4::loopback, free_port()};
    const auto host = listen_by_enet(at);
    const auto guest = connect_by_enet(at);
    std::vector<Arrival> arrived;
    const auto run_until = [&](const std::function<bool()>& holds) {
        wait_until([&] {
            host->receive();
            std::ranges::move(guest->receive(), std::back_inserter(arrived));
            return holds();
        });
    };
    run_until([&] { return !host->peers().empty(); });
    host->send(host->peers().front(), Bytes(longest_message + 1, 'a'), Delivery::reliable);
    host->send(host->peers().front(), Bytes(longest_message, 'b'), Delivery::reliable);
    run_until([&] { return !arrived.empty(); });
    CHECK(arrived.front().bytes == Bytes(longest_message, 'b'));
}

TEST_CASE("a host answers from each of its addresses, and its port stays taken") {
    const Port port = free_port();
    const auto host = listen_by_enet({Ipv4::any, port});
    for (const char* address : {"127.0.0.2", "127.0.0.3"}) {
        const Ipv4 ip = sure(parse_ipv4(address));
        host->answer_at(ip);
        const auto guest = connect_by_enet({ip, port});
        wait_until([&] {
            host->receive();
            guest->receive();
            return !guest->peers().empty();
        });
        CHECK(guest->endpoint_of(guest->peers().front()).ip == ip);
    }
    CHECK_THROWS_AS(listen_by_enet({Ipv4::any, port}), Failure);
}

TEST_SUITE_END();

} // namespace rally86
