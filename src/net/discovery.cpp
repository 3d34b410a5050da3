#include "net/discovery.hpp"

namespace rally86 {

void Beacon::tick(const Advert& advert) {
    answers_.refill(1);
    for (const Datagram& datagram : socket_->receive()) {
        constexpr int cost_of_an_answer = 3; // So it gives 40 a second at most.
        const std::optional<Packet> packet = decode_packet(datagram.bytes);
        if (packet && std::holds_alternative<Search>(*packet) && !answers_.is_spent()) {
            answers_.spend(cost_of_an_answer);
            socket_->send(datagram.from, encode_packet(advert));
        }
    }
}

void GameFinder::tick() {
    constexpr Ticks time_between_searches = ticks_per_second / 3;
    constexpr Ticks longest_silence = 2 * ticks_per_second;
    for (FoundGame& game : games_) {
        ++game.silence;
    }
    std::erase_if(games_, [](const FoundGame& game) { return game.silence > longest_silence; });

    for (const Datagram& datagram : socket_->receive()) {
        const std::optional<Packet> packet = decode_packet(datagram.bytes);
        if (const auto* advert = packet ? std::get_if<Advert>(&*packet) : nullptr) {
            add_or_update(datagram.from.ip, *advert);
        }
    }
    if (--until_next_search_ <= 0) {
        until_next_search_ = time_between_searches;
        socket_->broadcast(discovery_port, encode_packet(Search{}));
    }
}

// A game that answers on two networks keeps its first address while that one answers.
void GameFinder::add_or_update(Ipv4 from, const Advert& advert) {
    const FoundGame found{{from, advert.port}, advert};
    const auto known =
        std::ranges::find(games_, advert.id, [](const FoundGame& game) { return game.advert.id; });
    if (known == games_.end()) {
        if (count_of(games_) < most_games) {
            games_.push_back(found);
        }
    } else if (known->at == found.at || known->silence > ticks_per_second) {
        *known = found;
    }
}

} // namespace rally86
