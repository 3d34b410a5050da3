#include "core/text.hpp"
#include "games/racing/flow/flows.hpp"
#include "games/racing/flow/network_flow.hpp"
#include "games/racing/storage/saved_series.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

namespace {

/// Notes the port in `local`. Unless one was asked for, a second copy of the game takes the next.
std::unique_ptr<Transport> listen_at(Network& network, Endpoint& local, bool may_move) {
    constexpr Port last_port = default_port + 3;
    for (;; ++local.port) {
        try {
            return network.listen(local);
        } catch (const Failure&) {
            if (!may_move || local.port == last_port) {
                throw;
            }
        }
    }
}

class HostFlow final : public NetworkFlow {
public:
    HostFlow(Context& context, HostOptions options)
        : NetworkFlow(context),
          listening_{options.listen.value_or(Ipv4::any), options.port.value_or(default_port)},
          host_(listen_at(*context.network, listening_, !options.port)) {
        const auto start = [this](const Series& series, const CarOwners& owners) {
            owners_ = owners;
            begin(series);
        };
        lobby_ = std::make_shared<HostScreen>(context, host_, listening_, std::move(options), start,
                                              [this] { ask_to_leave(lobby_->has_guests()); });
    }

    void enter() override { context().open(lobby_); }

private:
    NetSession& session() override { return host_; }
    const Screen& base() const override { return *lobby_; }
    std::optional<Message> leaving_warning() const override { return Message{"net.leave.host"}; }

    void tick_network() override {
        host_.set_free_seats(lobby_->free_seats());
        host_.tick();
        watch_.update(host_, context());
        for (const Message& news : host_.take_news()) {
            context().notify(news);
        }
        lobby_->sync_guests();
        if (series_ && host_.race() && host_.race() != race_) {
            open_shared_race();
        }
    }

    // The race begins once the guests have seen the end of the last one.
    void start_race(const Series& series) override {
        Offer offer = offer_of(series, owners_, context());
        offer.begins = true;
        if (send_offer(host_, offer, context())) {
            lobby_->mark_in_series();
            series_ = series;
            save_race_begun(*series_, context().store);
        }
    }

    void show_standings(const Series& series) override {
        lobby_->mark_in_series();
        NetworkFlow::show_standings(series);
        send_offer(host_, offer_of(series, owners_, context()), context());
    }

    void return_to_base() override {
        close_screens();
        host_.call_off();
        series_.reset();
        lobby_->reopen();
    }

    MenuItems race_menu_items() override {
        const auto call_off = [this] {
            confirm(context(), Message{"online.to_lobby.question"}, "online.to_lobby",
                    [this] { return_to_base(); });
        };
        MenuItems entries{{Message{"online.to_lobby"}, call_off}};
        for (const MachineId guest : guest_machines) {
            if (host_.member(guest)) {
                const std::string names = shorten(host_.offered_race().value().names_at(guest), 30);
                const auto ask = [this, guest] {
                    confirm(context(), Message{"host.remove.note"}, "host.remove",
                            [this, guest] { host_.remove(guest, Answer::removed); });
                };
                entries.push_back({Message{"online.remove", names}, ask});
            }
        }
        return entries;
    }

    /// Making `host_` settles its port.
    Endpoint listening_;
    Host host_;
    std::shared_ptr<HostScreen> lobby_;
    CarOwners owners_;
};

} // namespace

std::shared_ptr<Screen> host_races(Context& context, HostOptions options) {
    return std::make_shared<HostFlow>(context, std::move(options));
}

std::shared_ptr<Screen> open_lobby(Context& context) {
    try {
        return host_races(context, {});
    } catch (const Failure& failure) {
        return failure_box(context, failure.message());
    }
}

} // namespace rally86
