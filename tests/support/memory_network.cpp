#include "support/memory_network.hpp"

#include "net/protocol/link.hpp"

#include <algorithm>

namespace rally86 {

namespace {

using Parcel = MemoryWorld::Parcel;
using Mailbox = MemoryWorld::Mailbox;

/// A socket, for as long as it lives.
class MemorySocket {
public:
    MemorySocket(MemoryNetwork& machine, std::optional<Port> port) : world_(machine.world) {
        box_ = {&machine, {machine.ip, port ? *port : ++world_.last_port}};
        world_.mailboxes.push_back(&box_);
        ++machine.sockets;
    }
    MemorySocket(const MemorySocket&) = delete;
    MemorySocket& operator=(const MemorySocket&) = delete;
    ~MemorySocket() {
        std::erase(world_.mailboxes, &box_);
        --box_.machine->sockets;
    }

    /// `Ipv4::any` is every machine.
    void post(Endpoint to, Parcel::Kind kind, const Bytes& bytes = {}) {
        box_.machine->bytes_sent += count_of(bytes) + datagram_overhead;
        for (Mailbox* other : world_.mailboxes) {
            if (other->at.port == to.port && (other->at.ip == to.ip || to.ip == Ipv4::any)) {
                carry({kind, box_.at, bytes}, *other);
            }
        }
    }

    std::vector<Parcel> collect() {
        std::vector<Parcel> due;
        const std::int64_t now = world_.now + box_.machine->phase;
        while (!box_.parcels.empty() && box_.parcels.begin()->first <= now) {
            due.push_back(std::move(box_.parcels.extract(box_.parcels.begin()).mapped()));
        }
        return due;
    }

private:
    void carry(const Parcel& parcel, Mailbox& to) {
        constexpr int time_to_resend = 500'000;
        const LineFaults& out = box_.machine->line;
        const LineFaults& in = to.machine->line;
        const bool has_moved = box_.at.ip != box_.machine->ip || to.at.ip != to.machine->ip;
        if (out.cut_outwards || in.cut_inwards || has_moved) {
            return;
        }
        Random& random = world_.random;
        const bool reliable = parcel.kind == Parcel::Kind::reliable_message;
        std::int64_t sent = world_.now + box_.machine->phase;
        while (random.chance(out.lost + in.lost)) {
            if (!reliable) {
                return;
            }
            sent += time_to_resend;
        }
        const int trip = (out.round_trip + in.round_trip) * 1000 / 2;
        const int jitter = (out.jitter + in.jitter) * 1000;
        const bool doubled = !reliable && random.chance(out.doubled + in.doubled);
        for (int copies = doubled ? 2 : 1; copies > 0; --copies) {
            to.parcels.emplace(sent + std::max(trip + random.within({-jitter, jitter}), 0), parcel);
        }
    }

    MemoryWorld& world_;
    Mailbox box_;
};

/// It connects in three steps, as ENet does, and any of them may be lost.
class MemoryTransport final : public Transport {
public:
    MemoryTransport(MemoryNetwork& machine, std::optional<Port> port)
        : machine_(machine), socket_(machine, port) {}

    void connect(Endpoint host) { socket_.post(host, Parcel::Kind::connect); }

    std::vector<Arrival> receive() override {
        std::vector<Arrival> arrivals;
        for (Parcel& parcel : socket_.collect()) {
            const auto known = std::ranges::find(connections_, parcel.from, &Connection::endpoint);
            const bool is_new = known == connections_.end();
            if (parcel.kind == Parcel::Kind::connect) {
                socket_.post(parcel.from, Parcel::Kind::accept);
            } else if (parcel.kind < Parcel::Kind::message) {
                if (is_new) {
                    connections_.push_back({parcel.from, static_cast<PeerId>(connections_.size())});
                }
                if (is_new && parcel.kind == Parcel::Kind::accept) {
                    socket_.post(parcel.from, Parcel::Kind::confirm);
                }
            } else if (!is_new && known->open) {
                arrivals.push_back({known->peer, std::move(parcel.bytes)});
            }
        }
        return arrivals;
    }

    std::vector<PeerId> peers() const override {
        std::vector<PeerId> open;
        for (const Connection& connection : connections_) {
            if (connection.open) {
                open.push_back(connection.peer);
            }
        }
        return open;
    }

    Endpoint endpoint_of(PeerId peer) const override {
        return connections_.at(index(peer)).endpoint;
    }

    void send(PeerId peer, const Bytes& bytes, Delivery delivery) override {
        if (!connections_.at(index(peer)).open) {
            return;
        }
        const auto kind =
            delivery == Delivery::reliable ? Parcel::Kind::reliable_message : Parcel::Kind::message;
        for (const Bytes& message : machine_.tamper ? machine_.tamper(bytes) : std::vector{bytes}) {
            socket_.post(endpoint_of(peer), kind, message);
        }
    }

    void drop(PeerId peer) override { connections_.at(index(peer)).open = false; }
    // A machine here has only one address.
    void answer_at(Ipv4 /*own_address*/) override {}

private:
    struct Connection {
        Endpoint endpoint;
        PeerId peer = {};
        bool open = true;
    };

    static std::size_t index(PeerId peer) { return static_cast<std::size_t>(peer); }

    MemoryNetwork& machine_;
    MemorySocket socket_;
    std::vector<Connection> connections_;
};

class MemoryDatagrams final : public DatagramSocket {
public:
    MemoryDatagrams(MemoryNetwork& machine, std::optional<Port> port) : socket_(machine, port) {}

    std::vector<Datagram> receive() override {
        std::vector<Datagram> datagrams;
        for (Parcel& parcel : socket_.collect()) {
            datagrams.push_back({parcel.from, std::move(parcel.bytes)});
        }
        return datagrams;
    }
    void send(Endpoint to, const Bytes& bytes) override {
        socket_.post(to, Parcel::Kind::message, bytes);
    }
    void broadcast(Port port, const Bytes& bytes) override { send({Ipv4::any, port}, bytes); }

private:
    MemorySocket socket_;
};

class MemoryMapping final : public PortMapping {
public:
    explicit MemoryMapping(const MappingStatus& router) : router_(router) {}
    MappingStatus status() const override { return router_; }

private:
    const MappingStatus& router_;
};

} // namespace

MemoryNetwork::MemoryNetwork(MemoryWorld& in_world) : world(in_world) {
    move();
}

void MemoryNetwork::move() {
    ip = world.last_ip = Ipv4{static_cast<std::uint32_t>(world.last_ip) + 1};
}

std::unique_ptr<Transport> MemoryNetwork::listen(Endpoint local) {
    const Endpoint at{ip, local.port};
    if (std::ranges::find(world.mailboxes, at, &Mailbox::at) != world.mailboxes.end()) {
        throw Failure{Message{"net.cannot_listen", local.port}};
    }
    return std::make_unique<MemoryTransport>(*this, local.port);
}

std::unique_ptr<Transport> MemoryNetwork::connect(Endpoint host) {
    auto transport = std::make_unique<MemoryTransport>(*this, std::nullopt);
    transport->connect(host);
    return transport;
}

std::unique_ptr<DatagramSocket> MemoryNetwork::open_datagrams(std::optional<Port> port) {
    return std::make_unique<MemoryDatagrams>(*this, port);
}

std::future<std::optional<Ipv4>> MemoryNetwork::look_up(const std::string& name) {
    std::promise<std::optional<Ipv4>> found;
    found.set_value(world.names.contains(name) ? std::optional{world.names[name]} : std::nullopt);
    return found.get_future();
}

Ticket MemoryNetwork::fresh_ticket() {
    return Ticket{world.random.next()};
}

std::unique_ptr<PortMapping> MemoryNetwork::map_port(Port /*port*/) {
    return std::make_unique<MemoryMapping>(router);
}

} // namespace rally86
