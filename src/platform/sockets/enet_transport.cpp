#include "platform/sockets/enet_transport.hpp"

#include "platform/sockets/enet.hpp"

#include <cstring>
#include <limits>
#include <map>
#include <span>

namespace rally86 {

namespace {

/// Three guests, and room for strangers.
constexpr std::size_t most_connections = 16;
constexpr std::size_t most_from_one_address = 8;
constexpr int most_events_at_a_time = 512;
/// One for each kind of `Delivery`, so that a lost offer holds up no frame.
constexpr std::size_t channels = 2;

template <typename Command>
Command command_at(std::span<const enet_uint8> bytes) {
    Command command{};
    std::memcpy(&command, bytes.data(), std::min(bytes.size(), sizeof command));
    return command;
}

/// The size of the first command, if it is one that a guest sends. ENet answers none of those but
/// the request to connect, and that with fewer bytes.
std::optional<std::size_t> size_of_guest_command(std::span<const enet_uint8> commands) {
    switch (commands.front()) {
    case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE: return sizeof(ENetProtocolAcknowledge);
    case int{ENET_PROTOCOL_COMMAND_CONNECT} | int{ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE}:
        return sizeof(ENetProtocolConnect);
    case int{ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED} | int{ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED}:
        return sizeof(ENetProtocolSendUnsequenced) +
               ENET_NET_TO_HOST_16(command_at<ENetProtocolSendUnsequenced>(commands).dataLength);
    default: return std::nullopt;
    }
}

/// Returns 1 for a datagram that ENet is not to see. It would acknowledge a stranger's pings with
/// twice their size, and set memory aside for its fragments.
int ENET_CALLBACK screen_datagram(ENetHost* host, ENetEvent* /*event*/) {
    const std::span<const enet_uint8> datagram{host->receivedData, host->receivedDataLength};
    const auto flags = ENET_NET_TO_HOST_16(command_at<ENetProtocolHeader>(datagram).peerID);
    const bool has_time = (flags & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    std::size_t read = has_time ? sizeof(ENetProtocolHeader) : sizeof(enet_uint16);
    while (read < datagram.size()) {
        const auto size = size_of_guest_command(datagram.subspan(read));
        if (!size) {
            return 1;
        }
        read += *size;
    }
    return read == datagram.size() ? 0 : 1;
}

class EnetTransport final : public Transport {
public:
    using Socket = std::unique_ptr<ENetHost, decltype(&enet_host_destroy)>;

    explicit EnetTransport(Socket socket) : socket_(std::move(socket)) {
        socket_->maximumPacketSize = longest_message;
        socket_->maximumWaitingData = 2 * longest_message;
        socket_->duplicatePeers = most_from_one_address;
    }

    std::vector<Arrival> receive() override {
        std::vector<Arrival> arrivals;
        ENetEvent event{};
        for (int count = 0; count < most_events_at_a_time; ++count) {
            const int outcome = enet_host_service(socket_.get(), &event, 0);
            answer_requests_once();
            if (outcome == 0) {
                break;
            }
            // A failure is of one datagram, such as one to a network that has gone.
            if (outcome > 0) {
                handle(event, arrivals);
            }
        }
        return arrivals;
    }

    std::vector<PeerId> peers() const override {
        std::vector<PeerId> open;
        open.reserve(peers_.size());
        for (const auto& [id, peer] : peers_) {
            open.push_back(id);
        }
        return open;
    }

    Endpoint endpoint_of(PeerId peer) const override {
        return peers_.contains(peer) ? from_enet(peers_.at(peer)->address) : Endpoint{};
    }

    void send(PeerId peer, const Bytes& bytes, Delivery delivery) override {
        if (!peers_.contains(peer)) {
            return;
        }
        const enet_uint32 flags = delivery == Delivery::reliable ? ENET_PACKET_FLAG_RELIABLE
                                                                 : ENET_PACKET_FLAG_UNSEQUENCED;
        ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), flags);
        if (packet != nullptr &&
            enet_peer_send(peers_.at(peer), static_cast<enet_uint8>(delivery), packet) != 0) {
            enet_packet_destroy(packet);
        }
        enet_host_flush(socket_.get());
    }

    void drop(PeerId peer) override {
        if (const auto entry = peers_.extract(peer)) {
            enet_peer_reset(entry.mapped());
        }
    }

private:
    void handle(const ENetEvent& event, std::vector<Arrival>& arrivals) {
        const auto known = std::ranges::find_if(
            peers_, [&event](const auto& entry) { return entry.second == event.peer; });
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            const std::span data{event.packet->data, event.packet->dataLength};
            if (known != peers_.end()) {
                arrivals.push_back({known->first, {data.begin(), data.end()}});
            }
            enet_packet_destroy(event.packet);
            return;
        }
        if (known != peers_.end()) {
            peers_.erase(known);
        }
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            open(*event.peer);
        }
    }

    /// ENet is to send nothing of its own accord, and to hold nothing back.
    void open(ENetPeer& peer) {
        peers_.emplace(PeerId{next_id_++}, &peer);
        enet_peer_timeout(&peer, 0, 0, 0); // The defaults.
        enet_peer_ping_interval(&peer, std::numeric_limits<enet_uint32>::max());
        peer.packetThrottleDeceleration = 0;
        socket_->recalculateBandwidthLimits = 0;
    }

    /// ENet would repeat its answer to a request to connect, whose address may be forged. This
    /// makes it give up instead, after half a second. A real guest dials again.
    void answer_requests_once() {
        for (ENetPeer& peer : std::span{socket_->peers, socket_->peerCount}) {
            if (peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
                enet_peer_timeout(&peer, 1, 1, 1);
            }
        }
    }

    Socket socket_;
    std::map<PeerId, ENetPeer*> peers_;
    std::uint32_t next_id_ = 0;
};

EnetTransport::Socket open_enet(const ENetAddress* local, std::size_t connections) {
    start_sockets();
    return {enet_host_create(local, connections, channels, 0, 0), enet_host_destroy};
}

} // namespace

std::unique_ptr<Transport> listen_by_enet(Endpoint local) {
    const ENetAddress address = to_enet(local);
    EnetTransport::Socket socket = open_enet(&address, most_connections);
    if (!socket) {
        throw Failure{local.ip == Ipv4::any
                          ? Message{"net.cannot_listen", local.port}
                          : Message{"net.cannot_listen_at", local.port, ip_text(local.ip)}};
    }
    socket->intercept = screen_datagram;
    return std::make_unique<EnetTransport>(std::move(socket));
}

std::unique_ptr<Transport> dial_by_enet(Endpoint host) {
    const ENetAddress address = to_enet(host);
    EnetTransport::Socket socket = open_enet(nullptr, 1);
    if (!socket || enet_host_connect(socket.get(), &address, channels, 0) == nullptr) {
        throw Failure{Message{"net.no_socket"}};
    }
    enet_host_flush(socket.get());
    return std::make_unique<EnetTransport>(std::move(socket));
}

} // namespace rally86
