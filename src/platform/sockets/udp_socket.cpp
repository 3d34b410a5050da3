#include "platform/sockets/enet.hpp"
#include "platform/sockets/interfaces.hpp"
#include "platform/sockets/sockets.hpp"

namespace rally86 {

namespace {

ENetBuffer buffer_of(Bytes& bytes) {
    ENetBuffer buffer{}; // The order of its fields differs between systems.
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    return buffer;
}

class UdpSocket final : public DatagramSocket {
public:
    UdpSocket() : socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {}
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;
    ~UdpSocket() override { enet_socket_destroy(socket_); }

    bool bind(std::optional<Port> port) const {
        const ENetAddress address = to_enet({Ipv4::any, port.value_or(0)});
        const auto set = [this](ENetSocketOption option) {
            return enet_socket_set_option(socket_, option, 1) == 0;
        };
        return set(ENET_SOCKOPT_NONBLOCK) && set(ENET_SOCKOPT_BROADCAST) &&
               (!port || set(ENET_SOCKOPT_REUSEADDR)) && enet_socket_bind(socket_, &address) == 0;
    }

    std::vector<Datagram> receive() override {
        constexpr int most_at_a_time = 64;
        constexpr std::size_t longest = 512;
        std::vector<Datagram> datagrams;
        for (int count = 0; count < most_at_a_time; ++count) {
            Bytes bytes(longest, '\0');
            ENetBuffer buffer = buffer_of(bytes);
            ENetAddress from{};
            const int size = enet_socket_receive(socket_, &from, &buffer, 1);
            if (size == 0) {
                break;
            }
            if (size > 0) {
                bytes.resize(static_cast<std::size_t>(size));
                datagrams.push_back({from_enet(from), std::move(bytes)});
            }
        }
        return datagrams;
    }

    void send(Endpoint to, const Bytes& bytes) override {
        Bytes copy = bytes;
        const ENetBuffer buffer = buffer_of(copy);
        const ENetAddress address = to_enet(to);
        enet_socket_send(socket_, &address, &buffer, 1);
    }

    // 255.255.255.255 would go out on one network only, and on none without a default route.
    void broadcast(Port port, const Bytes& bytes) override {
        for (const NetworkInterface& each : network_interfaces()) {
            if (each.broadcasts || each.loopback) {
                const auto everyone =
                    static_cast<std::uint32_t>(each.ip) | ~static_cast<std::uint32_t>(each.netmask);
                send({Ipv4{everyone}, port}, bytes);
            }
        }
    }

private:
    ENetSocket socket_;
};

} // namespace

std::unique_ptr<DatagramSocket> open_udp_socket(std::optional<Port> port) {
    start_sockets();
    auto socket = std::make_unique<UdpSocket>();
    if (!socket->bind(port)) {
        throw Failure{port ? Message{"net.cannot_listen", *port} : Message{"net.no_socket"}};
    }
    return socket;
}

} // namespace rally86
