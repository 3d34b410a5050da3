#include "platform/sockets/router.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>

namespace rally86 {

namespace {

using namespace std::chrono_literals;

/// If the game is killed, the router closes the port by itself after this time.
constexpr std::chrono::seconds lease_time = 1h;

/// A router that has answered a search by UPnP.
class Router {
public:
    Router() {
        constexpr int milliseconds_to_search = 1000; // For each of four kinds of router.
        constexpr unsigned char hops = 2;
        int error = 0;
        const std::unique_ptr<UPNPDev, decltype(&freeUPNPDevlist)> devices{
            upnpDiscover(milliseconds_to_search, nullptr, nullptr, 0, 0, hops, &error),
            freeUPNPDevlist};
#if MINIUPNPC_API_VERSION >= 18
        const int kind = UPNP_GetValidIGD(devices.get(), &urls_, &data_, own_ip_.data(),
                                          count_of(own_ip_), nullptr, 0);
        constexpr int no_gateway = 4;
#else
        const int kind =
            UPNP_GetValidIGD(devices.get(), &urls_, &data_, own_ip_.data(), count_of(own_ip_));
        constexpr int no_gateway = 3;
#endif
        found_ = kind > 0 && kind < no_gateway;
    }
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;
    ~Router() { FreeUPNPUrls(&urls_); }

    bool is_found() const { return found_; }

    std::optional<Ipv4> outside_ip() const {
        std::array<char, 64> text{};
        UPNP_GetExternalIPAddress(urls_.controlURL, service(), text.data());
        return parse_ipv4(text.data());
    }

    bool open(const std::string& port) const {
        constexpr int only_permanent_leases = 725;
        const auto add = [&](std::chrono::seconds time) {
            return UPNP_AddPortMapping(urls_.controlURL, service(), port.c_str(), port.c_str(),
                                       own_ip_.data(), "rally86", "UDP", nullptr,
                                       std::to_string(time.count()).c_str());
        };
        const int outcome = add(lease_time);
        return (outcome == only_permanent_leases ? add(0s) : outcome) == UPNPCOMMAND_SUCCESS;
    }

    void close(const std::string& port) const {
        UPNP_DeletePortMapping(urls_.controlURL, service(), port.c_str(), "UDP", nullptr);
    }

private:
    const char* service() const { return std::data(data_.first.servicetype); }

    UPNPUrls urls_{};
    IGDdatas data_{};
    std::array<char, 64> own_ip_{};
    bool found_ = false;
};

} // namespace

void keep_port_mapped(Port port, RouterErrand& errand) {
    using State = MappingStatus::State;
    const Router router;
    if (!router.is_found()) {
        errand.report({State::no_router});
        return;
    }
    // Some routers keep an address to themselves if it is private.
    const std::optional<Ipv4> outside = router.outside_ip();
    if (!outside || !is_public(*outside)) {
        errand.report({State::behind_nat});
        return;
    }

    const std::string number = std::to_string(port);
    bool opened = false;
    for (auto pause = 0s; !errand.is_cancelled_within(pause); pause = lease_time / 2) {
        if (!router.open(number)) {
            errand.report({State::refused});
            break;
        }
        opened = true;
        errand.report({State::open, ip_text(router.outside_ip().value_or(*outside))});
    }
    if (opened) {
        router.close(number);
    }
}

} // namespace rally86
