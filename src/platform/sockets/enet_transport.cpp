#include "platform/sockets/enet.hpp"
#include "platform/sockets/sockets.hpp"

#include <cstring>
#include <limits>
#include <map>
#include <set>
#include <span>

namespace rally86 {

namespace {

/// Seven guests, and room for peers that have no seat.
constexpr std::size_t most_connections = 16;
constexpr std::size_t most_from_one_address = 8;
constexpr std::size_t most_own_addresses = 16;
constexpr int most_events_at_a_time = 512;
/// One for each kind of `Delivery`, so that a lost offer holds up no frame.
constexpr std::size_t channels = 2;
/// Some VPNs silently drop a packet of over 1,280 bytes, and ENet's own limit is 1,400.
constexpr enet_uint32 longest_datagram = 1200;
/// The milliseconds for which either side waits for the other's answer while they connect.
constexpr enet_uint32 time_to_connect = 2500;

using EnetSocket = std::unique_ptr<ENetHost, decltype(&enet_host_destroy)>;

/// ENet repeats a request to connect, and its answer, once the round trip that it expects has
/// passed. The request's address may be forged, so this makes it give up then instead. A real guest
/// makes a new attempt.
void prepare_free_peers(ENetHost& socket) {
    for (ENetPeer& peer : std::span{socket.peers, socket.peerCount}) {
        if (peer.state == ENET_PEER_STATE_DISCONNECTED) {
            peer.mtu = longest_datagram;
            peer.roundTripTime = time_to_connect;
            enet_peer_timeout(&peer, 1, 1, 1);
        }
    }
}

/// The socket is not bound yet. It is null if the system refuses one.
EnetSocket open_enet(std::size_t connections) {
    start_sockets();
    EnetSocket socket{enet_host_create(nullptr, connections, channels, 0, 0), enet_host_destroy};
    if (socket) {
        socket->maximumPacketSize = longest_message;
        socket->maximumWaitingData = 2 * longest_message;
        socket->duplicatePeers = most_from_one_address;
        prepare_free_peers(*socket);
    }
    return socket;
}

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

/// Returns 1 for a datagram that the host's ENet must not see. ENet would acknowledge an unknown
/// sender's pings with twice their size, and allocate memory for its fragments.
int ENET_CALLBACK filter_datagram(ENetHost* host, ENetEvent* /*event*/) {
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

/// Returns whether the socket now listens at the address.
bool bind_for_guests(ENetHost& socket, Endpoint local) {
    socket.address = to_enet(local);
    socket.intercept = filter_datagram;
    return enet_socket_bind(socket.socket, &socket.address) == 0;
}

void set_port_shared(const ENetHost& socket, bool shared) {
    enet_socket_set_option(socket.socket, ENET_SOCKOPT_REUSEADDR, shared ? 1 : 0);
}

class EnetTransport final : public Transport {
public:
    explicit EnetTransport(EnetSocket socket) { sockets_.push_back(std::move(socket)); }

    std::vector<Arrival> receive() override {
        std::vector<Arrival> arrivals;
        for (const EnetSocket& socket : sockets_) {
            receive_from(*socket, arrivals);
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
        enet_host_flush(peers_.at(peer)->host);
    }

    void drop(PeerId peer) override {
        if (const auto entry = peers_.extract(peer)) {
            enet_peer_reset(entry.mapped());
            prepare_free_peers(*entry.mapped()->host);
        }
    }

    // The port is shared only for this moment, so that another copy of the game finds it taken.
    void answer_at(Ipv4 own_address) override {
        const ENetHost& first = *sockets_.front();
        if (ip_of(first.address.host) != Ipv4::any || tried_.size() == most_own_addresses ||
            !tried_.insert(own_address).second) {
            return;
        }
        if (EnetSocket socket = open_enet(most_connections)) {
            set_port_shared(first, true);
            set_port_shared(*socket, true);
            const bool is_bound = bind_for_guests(*socket, {own_address, first.address.port});
            set_port_shared(first, false);
            set_port_shared(*socket, false);
            if (is_bound) {
                sockets_.push_back(std::move(socket));
            }
        }
    }

private:
    void receive_from(ENetHost& socket, std::vector<Arrival>& arrivals) {
        ENetEvent event{};
        for (int count = 0; count < most_events_at_a_time; ++count) {
            const int outcome = enet_host_service(&socket, &event, 0);
            prepare_free_peers(socket);
            if (outcome == 0) {
                break;
            }
            // A failure is of one datagram, such as one to a network that has gone.
            if (outcome > 0) {
                handle(event, arrivals);
            }
        }
    }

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
        peer.mtu = std::min(peer.mtu, longest_datagram);
        peer.roundTripTime =
            std::min<enet_uint32>(peer.roundTripTime, ENET_PEER_DEFAULT_ROUND_TRIP_TIME);
        peer.host->recalculateBandwidthLimits = 0;
    }

    /// The first is the one that was asked for. The others each answer at one of its addresses.
    std::vector<EnetSocket> sockets_;
    std::set<Ipv4> tried_;
    std::map<PeerId, ENetPeer*> peers_;
    std::uint32_t next_id_ = 0;
};

} // namespace

std::unique_ptr<Transport> listen_by_enet(Endpoint local) {
    EnetSocket socket = open_enet(most_connections);
    if (!socket || !bind_for_guests(*socket, local)) {
        throw Failure{local.ip == Ipv4::any
                          ? Message{"net.cannot_listen", local.port}
                          : Message{"net.cannot_listen_at", local.port, ip_text(local.ip)}};
    }
    return std::make_unique<EnetTransport>(std::move(socket));
}

std::unique_ptr<Transport> connect_by_enet(Endpoint host) {
    const ENetAddress address = to_enet(host);
    EnetSocket socket = open_enet(1);
    if (!socket || enet_host_connect(socket.get(), &address, channels, 0) == nullptr) {
        throw Failure{"net.no_socket"};
    }
    enet_host_flush(socket.get());
    return std::make_unique<EnetTransport>(std::move(socket));
}

} // namespace rally86
