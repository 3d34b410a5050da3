#pragma once

#include "net/protocol/codec.hpp"
#include "net/protocol/link.hpp"

namespace rally86 {

/// Answers each `Search` on the local network with the host's `Advert`. It sends nothing unasked.
class Beacon {
public:
    /// Throws a `Failure` if the port is taken.
    explicit Beacon(Network& network) : socket_(network.open_datagrams(discovery_port)) {}

    void tick(const Advert& advert);

private:
    std::unique_ptr<DatagramSocket> socket_;
    RateLimit answers_{ticks_per_second};
};

struct FoundGame {
    Endpoint at;
    Advert advert;
    Ticks silence = 0;
};

/// Looks for games on each of this machine's networks.
class GameFinder {
public:
    /// Throws a `Failure` if it cannot open a socket.
    explicit GameFinder(Network& network) : socket_(network.open_datagrams(std::nullopt)) {}

    void tick();
    /// In the order in which they were found.
    const std::vector<FoundGame>& games() const { return games_; }
    void forget_games() { games_.clear(); }

    static constexpr int most_games = 8;

private:
    void add_or_update(Ipv4 from, const Advert& advert);

    std::unique_ptr<DatagramSocket> socket_;
    std::vector<FoundGame> games_;
    Ticks until_next_search_ = 0;
};

} // namespace rally86
