#include "platform/sockets/router.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>

namespace rally86 {

namespace {

class UpnpRouter final : public Router {
public:
    UpnpRouter() {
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
    UpnpRouter(const UpnpRouter&) = delete;
    UpnpRouter& operator=(const UpnpRouter&) = delete;
    ~UpnpRouter() override { FreeUPNPUrls(&urls_); }

    bool is_found() const { return found_; }

    std::optional<Ipv4> outside_ip() override {
        std::array<char, 64> text{};
        UPNP_GetExternalIPAddress(urls_.controlURL, service(), text.data());
        return parse_ipv4(text.data());
    }

    std::string own_ip() override { return own_ip_.data(); }

    RouterAnswer open(Port outside, Port inside, std::chrono::seconds lease) override {
        constexpr int invalid_arguments = 402; // Some routers say this of any lease but 0.
        constexpr int conflict = 718;
        constexpr int only_permanent_leases = 725;
        switch (UPNP_AddPortMapping(urls_.controlURL, service(), std::to_string(outside).c_str(),
                                    std::to_string(inside).c_str(), own_ip_.data(), "rally86",
                                    "UDP", nullptr, std::to_string(lease.count()).c_str())) {
        case UPNPCOMMAND_SUCCESS: return RouterAnswer::granted;
        case invalid_arguments:
        case only_permanent_leases: return RouterAnswer::only_permanent;
        case conflict: return RouterAnswer::port_taken;
        default: return RouterAnswer::failed;
        }
    }

    bool close(Port outside, const std::string& client_ip) override {
        constexpr int no_such_entry = 714;
        const std::string port = std::to_string(outside);
        std::array<char, 80> client{};
        std::array<char, 80> inside{};
        const int found = UPNP_GetSpecificPortMappingEntry(
            urls_.controlURL, service(), port.c_str(), "UDP", nullptr, client.data(), inside.data(),
            nullptr, nullptr, nullptr);
        if (found == UPNPCOMMAND_SUCCESS && client.data() != client_ip) {
            return true;
        }
        const int outcome =
            UPNP_DeletePortMapping(urls_.controlURL, service(), port.c_str(), "UDP", nullptr);
        return outcome == UPNPCOMMAND_SUCCESS || outcome == no_such_entry;
    }

private:
    const char* service() const { return std::data(data_.first.servicetype); }

    UPNPUrls urls_{};
    IGDdatas data_{};
    std::array<char, 64> own_ip_{};
    bool found_ = false;
};

} // namespace

bool has_upnp() {
    return true;
}

std::unique_ptr<Router> find_router() {
    auto router = std::make_unique<UpnpRouter>();
    return router->is_found() ? std::move(router) : nullptr;
}

} // namespace rally86
