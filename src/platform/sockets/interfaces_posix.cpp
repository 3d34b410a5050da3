#include "platform/sockets/enet.hpp"
#include "platform/sockets/interfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>

#include <cstring>

namespace rally86 {

namespace {

Ipv4 ip_in(const sockaddr* address) {
    sockaddr_in internet{};
    std::memcpy(&internet, address, sizeof internet);
    return ip_of(internet.sin_addr.s_addr);
}

} // namespace

std::vector<NetworkInterface> network_interfaces() {
    ifaddrs* list = nullptr;
    if (getifaddrs(&list) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner{list, freeifaddrs};
    std::vector<NetworkInterface> found;
    for (const ifaddrs* entry = list; entry != nullptr; entry = entry->ifa_next) {
        const auto is = [entry](unsigned flag) { return (entry->ifa_flags & flag) != 0; };
        if (is(IFF_UP) && is(IFF_RUNNING) && entry->ifa_addr != nullptr &&
            entry->ifa_addr->sa_family == AF_INET && entry->ifa_netmask != nullptr) {
            found.push_back({ip_in(entry->ifa_addr), ip_in(entry->ifa_netmask), is(IFF_LOOPBACK),
                             is(IFF_BROADCAST)});
        }
    }
    return found;
}

} // namespace rally86
