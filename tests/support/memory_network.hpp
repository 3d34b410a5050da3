#pragma once

#include "core/random.hpp"
#include "core/ticks.hpp"
#include "net/protocol/network.hpp"

#include <functional>
#include <map>

namespace rally86 {

/// What a machine's line does to each packet, in either direction.
struct LineFaults {
    /// In milliseconds. A packet takes half of it.
    int round_trip = 0;
    /// A packet comes up to so many milliseconds early or late, so some overtake others.
    int jitter = 0;
    /// In a hundred.
    int lost = 0;
    int doubled = 0;
    bool cut_inwards = false;
    bool cut_outwards = false;
};

class MemoryWorld;

/// One machine of a `MemoryWorld`.
class MemoryNetwork final : public Network {
public:
    explicit MemoryNetwork(MemoryWorld& in_world);

    std::unique_ptr<Transport> listen(Endpoint local) override;
    std::unique_ptr<Transport> connect(Endpoint host) override;
    std::unique_ptr<DatagramSocket> open_datagrams(std::optional<Port> port) override;
    std::future<std::optional<Ipv4>> look_up(const std::string& name) override;
    std::vector<Ipv4> own_addresses() override { return {ip}; }
    std::unique_ptr<PortMapping> map_port(Port port) override;
    Ticket fresh_ticket() override;

    /// Takes another address. What is sent to the old one is lost.
    void move();
    void cut(bool is_cut) { line.cut_inwards = line.cut_outwards = is_cut; }

    MemoryWorld& world;
    Ipv4 ip = {};
    LineFaults line;
    /// If set, it gives the messages to send in place of each of this machine's own.
    std::function<std::vector<Bytes>(const Bytes&)> tamper;
    /// Machines tick at different moments: this one so many microseconds after the world.
    int phase = 0;
    MappingStatus router{MappingStatus::State::no_router};
    /// Its sockets that are open, and the bytes of its messages with a datagram's headers.
    int sockets = 0;
    std::int64_t bytes_sent = 0;
};

/// Machines on one network, in one process, with seeded faults. It sends no real packet.
class MemoryWorld {
public:
    explicit MemoryWorld(Seed seed = 1) : random(seed) {}
    MemoryWorld(const MemoryWorld&) = delete;
    MemoryWorld& operator=(const MemoryWorld&) = delete;

    void tick() { now += 1'000'000 / ticks_per_second; }

    /// What is on its way to a socket.
    struct Parcel {
        enum class Kind : std::uint8_t { connect, accept, confirm, message, reliable_message };

        Kind kind = Kind::message;
        Endpoint from;
        Bytes bytes = {};
    };

    struct Mailbox {
        MemoryNetwork* machine = nullptr;
        Endpoint at;
        /// By the time of their arrival.
        std::multimap<std::int64_t, Parcel> parcels = {};
    };

    Random random;
    /// In microseconds.
    std::int64_t now = 0;
    std::vector<Mailbox*> mailboxes;
    std::map<std::string, Ipv4> names;
    /// The last address and port that were handed out.
    Ipv4 last_ip{0xC0A80100};
    Port last_port = 40'000;
};

} // namespace rally86
