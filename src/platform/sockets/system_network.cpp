#include "platform/sockets/system_network.hpp"

#include "platform/sockets/enet.hpp"
#include "platform/sockets/interfaces.hpp"
#include "platform/sockets/port_lease.hpp"
#include "platform/sockets/sockets.hpp"

#include <condition_variable>
#include <mutex>
#include <random>
#include <thread>

namespace rally86 {

namespace {

/// What the game and the thread that talks to the router share.
class RouterTask {
public:
    MappingStatus status() const {
        const std::scoped_lock lock{mutex_};
        return status_;
    }
    void report(MappingStatus status) {
        const std::scoped_lock lock{mutex_};
        status_ = status;
    }

    void cancel() {
        const std::scoped_lock lock{mutex_};
        cancelled_ = true;
        changed_.notify_all();
    }
    /// Waits at most so long for the task to be cancelled, and returns whether it has been.
    bool is_cancelled_within(std::chrono::seconds time) {
        std::unique_lock lock{mutex_};
        return changed_.wait_for(lock, time, [this] { return cancelled_; });
    }

private:
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    MappingStatus status_;
    bool cancelled_ = false;
};

class RouterMapping final : public PortMapping {
public:
    explicit RouterMapping(std::shared_ptr<RouterTask> task) : task_(std::move(task)) {}
    RouterMapping(const RouterMapping&) = delete;
    RouterMapping& operator=(const RouterMapping&) = delete;
    ~RouterMapping() override { task_->cancel(); }

    MappingStatus status() const override { return task_->status(); }

private:
    std::shared_ptr<RouterTask> task_;
};

/// Has the router forward a UDP port to this machine until the task is cancelled. It blocks.
void keep_port_mapped(Port port, const Path& notes, RouterTask& router_task) {
    using State = MappingStatus::State;
    using std::chrono::seconds;
    const std::unique_ptr<Router> router = find_router();
    if (!router) {
        router_task.report({has_upnp() ? State::no_router : State::unsupported});
        return;
    }
    // Some routers report no outside address if it is a private one.
    const std::optional<Ipv4> outside = router->outside_ip();
    if (!outside || !is_public(*outside)) {
        router_task.report({State::behind_nat});
        return;
    }

    PortLease lease{*router, port, notes};
    for (std::optional wait = seconds{0}; wait && !router_task.is_cancelled_within(*wait);) {
        wait = lease.renew(
            std::chrono::floor<seconds>(std::chrono::steady_clock::now().time_since_epoch()));
        if (const std::optional<Port> open = lease.outside()) {
            router_task.report(
                {State::open, Endpoint{router->outside_ip().value_or(*outside), *open}});
        } else {
            router_task.report({State::refused});
        }
    }
}

class SystemNetwork final : public Network {
public:
    explicit SystemNetwork(Path port_notes) : port_notes_(std::move(port_notes)) {
        if (has_forgotten_ports(port_notes_)) {
            start_sockets();
            last_task_ = std::async(std::launch::async, [notes = port_notes_] {
                if (const std::unique_ptr<Router> router = find_router()) {
                    close_forgotten_ports(*router, notes);
                }
            });
        }
    }

    std::unique_ptr<Transport> listen(Endpoint local) override { return listen_by_enet(local); }
    std::unique_ptr<Transport> connect(Endpoint host) override { return connect_by_enet(host); }
    std::unique_ptr<DatagramSocket> open_datagrams(std::optional<Port> port) override {
        return open_udp_socket(port);
    }

    // A look-up cannot be cancelled, so nothing waits for its thread.
    std::future<std::optional<Ipv4>> look_up(const std::string& name) override {
        start_sockets();
        std::packaged_task<std::optional<Ipv4>()> task{[name] {
            ENetAddress address{};
            const bool found = enet_address_set_host(&address, name.c_str()) == 0;
            return found ? std::optional{ip_of(address.host)} : std::nullopt;
        }};
        auto result = task.get_future();
        std::thread{std::move(task)}.detach();
        return result;
    }

    std::vector<Ipv4> own_addresses() override {
        std::vector<Ipv4> addresses;
        for (const NetworkInterface& each : network_interfaces()) {
            if (!each.loopback) {
                addresses.push_back(each.ip);
            }
        }
        return addresses;
    }

    // Each task waits for the previous one, which may still be closing the same port.
    std::unique_ptr<PortMapping> map_port(Port port) override {
        start_sockets();
        const auto router_task = std::make_shared<RouterTask>();
        auto run = [port, notes = port_notes_, router_task,
                    last = std::move(last_task_)]() mutable {
            last = {};
            if (!router_task->is_cancelled_within({})) {
                keep_port_mapped(port, notes, *router_task);
            }
        };
        last_task_ = std::async(std::launch::async, std::move(run));
        return std::make_unique<RouterMapping>(router_task);
    }

    Ticket fresh_ticket() override {
        std::random_device entropy;
        return Ticket{std::uniform_int_distribution<std::uint64_t>{}(entropy)};
    }

private:
    Path port_notes_;
    std::future<void> last_task_;
};

} // namespace

std::shared_ptr<Network> system_network(const Folders& folders) {
    return std::make_shared<SystemNetwork>(folders.config / "open-ports");
}

} // namespace rally86
