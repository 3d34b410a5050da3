#include "games/racing/online/advertiser.hpp"

#include "core/text.hpp"

namespace rally86 {

Advertiser::Advertiser(Context& context, Endpoint listening, bool may_advertise)
    : context_(context), listening_(listening), may_advertise_(may_advertise),
      id_(context.random.next()),
      own_ips_(listening.ip == Ipv4::any ? context.network->own_addresses()
                                         : std::vector{listening.ip}) {
    if (!may_advertise) {
        return;
    }
    try {
        beacon_.emplace(*context.network);
    } catch (const Failure&) {
        context.notify("host.unlisted");
    }
}

void Advertiser::tick(FreeSeats free_seats) {
    if (beacon_) {
        beacon_->tick({.id = id_,
                       .port = listening_.port,
                       .name = context_.settings.names[Seat::first],
                       .free_seats = free_seats.count,
                       .racing = free_seats.racing});
    }
    if (listening_.ip == Ipv4::any && !free_seats.racing && --until_next_look_ <= 0) {
        until_next_look_ = 2 * ticks_per_second;
        own_ips_ = context_.network->own_addresses();
    }
}

std::optional<MenuItem> Advertiser::router_item() {
    if (!may_advertise_) {
        return std::nullopt;
    }
    const auto toggle = [this](int /*step*/) {
        mapping_ = mapping_ ? nullptr : context_.network->map_port(listening_.port);
    };
    MenuItem row{.label = Message{"router.label"},
                 .value = Message{"router.closed"},
                 .adjust = toggle,
                 .description = Message{"router.closed.note", listening_.port}};
    if (mapping_) {
        using State = MappingStatus::State;
        const auto [state, outside] = mapping_->status();
        const std::string key = "router." + std::string{name_of(state)};
        row.value = Message{state == State::asking || state == State::open ? key : "router.failed"};
        row.description = Message{key + ".note", outside ? outside->port : listening_.port};
    }
    return row;
}

Message Advertiser::addresses(int width) const {
    if (own_ips_.empty()) {
        return Message{"host.no_address"};
    }
    const std::optional<Endpoint> outside = mapping_ ? mapping_->status().outside : std::nullopt;
    const auto line_with = [&](const std::string& list) {
        return outside ? Message{"host.at_outside", address_text(address_of(*outside)), list}
                       : Message{"host.at", list};
    };
    std::string list;
    for (const Ipv4 ip : own_ips_) {
        std::string longer = list.empty() ? "" : list + ", ";
        longer += address_text({ip_text(ip), listening_.port});
        if (list.empty() || width_of(context_.text(line_with(longer))) <= width) {
            list = longer;
        }
    }
    return line_with(list);
}

} // namespace rally86
