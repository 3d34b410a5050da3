#include "platform/sockets/port_lease.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <map>

namespace rally86 {

namespace {

using namespace std::chrono_literals;

/// A router in memory.
class FakeRouter final : public Router {
public:
    std::optional<Ipv4> outside_ip() override { return parse_ipv4("203.0.113.7"); }
    std::string own_ip() override { return machine; }

    RouterAnswer open(Port outside, Port /*inside*/, std::chrono::seconds lease) override {
        if (is_down) {
            return RouterAnswer::failed;
        }
        if (only_permanent && lease != 0s) {
            return RouterAnswer::only_permanent;
        }
        const bool is_ours = open_ports.try_emplace(outside, machine).first->second == machine;
        return is_ours ? RouterAnswer::granted : RouterAnswer::port_taken;
    }

    bool close(Port outside, const std::string& client_ip) override {
        if (!is_down && open_ports.contains(outside) && open_ports[outside] == client_ip) {
            open_ports.erase(outside);
        }
        return !is_down;
    }

    std::string machine = "192.168.1.5";
    bool is_down = false;
    bool only_permanent = false;
    /// The machine that each leads to.
    std::map<Port, std::string> open_ports;
};

} // namespace

TEST_SUITE_BEGIN("loopback");

TEST_CASE("a renewal that fails is tried again until the lease ends, and the port stays open") {
    const Sandbox home;
    FakeRouter router;
    PortLease lease{router, 19886, home / "notes"};
    CHECK(lease.renew(0s) == 30min);
    router.is_down = true;
    CHECK(lease.renew(30min) == 1min);
    CHECK(lease.renew(59min) == 1min);
    CHECK(lease.outside() == 19886);
    CHECK(router.open_ports.contains(19886));

    router.is_down = false;
    CHECK(lease.renew(59min) == 30min);
    router.is_down = true;
    CHECK_FALSE(lease.renew(2h));
    CHECK_FALSE(lease.outside());
}

TEST_CASE("a port that is another machine's is left to it, and the next one is opened") {
    const Sandbox home;
    FakeRouter router;
    router.open_ports[19886] = "192.168.1.9";
    {
        PortLease lease{router, 19886, home / "notes"};
        lease.renew(0s);
        CHECK(lease.outside() == 19887);
    }
    CHECK(router.open_ports == std::map<Port, std::string>{{19886, "192.168.1.9"}});
}

TEST_CASE("a permanent lease that was never closed is closed by the next run") {
    const Sandbox home;
    const Path notes = home / "notes";
    FakeRouter router;
    router.only_permanent = true;
    {
        PortLease lease{router, 19886, notes};
        lease.renew(0s);
        CHECK_FALSE(has_forgotten_ports(notes));
        close_forgotten_ports(router, notes);
        CHECK(router.open_ports.contains(19886));
        router.is_down = true; // It has the effect of a kill.
    }
    router.is_down = false;
    router.machine = "10.0.0.5";
    close_forgotten_ports(router, notes);
    CHECK(has_forgotten_ports(notes));

    router.machine = "192.168.1.6";
    close_forgotten_ports(router, notes);
    CHECK(router.open_ports.empty());
    CHECK_FALSE(has_forgotten_ports(notes));
}

TEST_SUITE_END();

} // namespace rally86
