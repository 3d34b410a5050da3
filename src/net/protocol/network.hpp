#pragma once

#include "core/message.hpp"
#include "core/names.hpp"
#include "net/protocol/address.hpp"

#include <future>
#include <memory>
#include <vector>

namespace rally86 {

// What the protocol asks of the platform. Nothing here blocks.

using Bytes = std::string;

/// The longest message that a transport carries.
inline constexpr std::size_t longest_message = std::size_t{96} * 1024;

/// One connection of a transport. Its number is not used again.
enum class PeerId : std::uint32_t {};

enum class Delivery : std::uint8_t {
    /// It may be lost, duplicated or reordered, and must fit in one datagram.
    best_effort,
    /// It arrives once, unless the connection ends. Only a listening transport may send it.
    reliable
};

struct Arrival {
    PeerId from = {};
    Bytes bytes;
};

/// A socket with connections on it. It sends a peer nothing of its own accord.
class Transport {
public:
    virtual ~Transport() = default;

    /// What has arrived since the last call, up to a limit.
    virtual std::vector<Arrival> receive() = 0;
    /// The connections that are open.
    virtual std::vector<PeerId> peers() const = 0;
    virtual Endpoint endpoint_of(PeerId peer) const = 0;

    /// Sends at once. It does nothing if the connection has ended.
    virtual void send(PeerId peer, const Bytes& bytes, Delivery delivery) = 0;
    /// Ends a connection without telling the peer.
    virtual void drop(PeerId peer) = 0;

    /// For a transport that listens at every address. From now on, a guest that connects to
    /// `own_address` is answered from it, and not from the address that the system would choose.
    virtual void answer_at(Ipv4 own_address) = 0;
};

struct Datagram {
    Endpoint from;
    Bytes bytes;
};

/// A socket with no connections, for finding games.
class DatagramSocket {
public:
    virtual ~DatagramSocket() = default;

    /// What has arrived since the last call, up to a limit.
    virtual std::vector<Datagram> receive() = 0;
    virtual void send(Endpoint to, const Bytes& bytes) = 0;
    /// Sends to all the machines on each of this one's networks.
    virtual void broadcast(Port port, const Bytes& bytes) = 0;
};

struct MappingStatus {
    enum class State : std::uint8_t { asking, open, no_router, behind_nat, refused, unsupported };

    State state = State::asking;
    /// The router's address on the internet, and its port, once that is open.
    std::optional<Endpoint> outside = {};
};

template <>
inline constexpr auto names_of<MappingStatus::State> =
    names("asking", "open", "no_router", "behind_nat", "refused", "unsupported");

/// A port that the router is asked to forward to this machine, for as long as this object lives.
class PortMapping {
public:
    virtual ~PortMapping() = default;
    virtual MappingStatus status() const = 0;
};

/// A guest's secret, by which the host knows it again from any address.
enum class Ticket : std::uint64_t {};

/// It opens no socket until asked to. A function that opens one throws a `Failure` if it cannot.
class Network {
public:
    virtual ~Network() = default;

    virtual std::unique_ptr<Transport> listen(Endpoint local) = 0;
    /// Makes one attempt to connect, from a new socket. If it succeeds, the host becomes a peer.
    virtual std::unique_ptr<Transport> connect(Endpoint host) = 0;
    /// Several programs may share a port. Without one, the system picks it.
    virtual std::unique_ptr<DatagramSocket> open_datagrams(std::optional<Port> port) = 0;

    virtual std::future<std::optional<Ipv4>> look_up(const std::string& name) = 0;
    /// The addresses at which other machines may find this one.
    virtual std::vector<Ipv4> own_addresses() = 0;
    virtual std::unique_ptr<PortMapping> map_port(Port port) = 0;
    /// A ticket that cannot be worked out from the game's other random numbers.
    virtual Ticket fresh_ticket() = 0;
};

} // namespace rally86
