#include "games/racing/flow/flows.hpp"
#include "games/racing/flow/network_flow.hpp"
#include "games/racing/storage/newcomers.hpp"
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
                                              [this] { ask_to_leave(!host_.guests().empty()); });
    }

    void enter() override { context().open(lobby_); }

private:
    NetSession& session() override { return host_; }
    const Screen& base() const override { return *lobby_; }
    std::optional<Message> leaving_warning() const override { return Message{"net.leave.host"}; }

    void tick_network() override {
        host_.tick();
        watch_.update(host_, context());
        for (const Message& news : host_.take_news()) {
            context().notify(news);
        }
        lobby_->sync_guests(phase_);
        if (series_ && host_.race() && host_.race() != race_) {
            open_shared_race();
        }
    }

    // The race begins once the guests have seen the end of the last one.
    void start_race(const Series& series) override {
        Offer offer = offer_of(series, owners_, context());
        offer.begins = true;
        if (send_offer(host_, offer, context())) {
            phase_ = HostPhase::racing;
            series_ = series;
            save_race_begun(*series_, context().store);
        }
    }

    void finish_race() override {
        phase_ = HostPhase::between_races;
        NetworkFlow::finish_race();
    }

    // A rematch has no standings before it, so it takes those who are in the seats as it begins.
    void take_step(NextStep step, const Series& series) override {
        const bool races_again = step == NextStep::rematch || step == NextStep::next_map;
        if (!races_again || series.schedule().has_standings()) {
            NetworkFlow::take_step(step, series);
            return;
        }
        const auto [match, owners] = lobby_->line_up();
        owners_ = owners;
        const KnownDrivers known =
            recognise_in_series(series.progress(), match, context().settings);
        NetworkFlow::take_step(step, series.with_drivers(match, known));
    }

    void sync_drivers() override {
        const auto [match, owners] = lobby_->line_up();
        // A guest that has left and come back is the same driver, in another place.
        if (std::exchange(owners_, owners) != owners && match.has_drivers_of(line_up_)) {
            show_standings(Series{series_.value()});
        }
        seat(match);
    }

    Presences presences() const override { return presences_in(host_); }
    std::optional<Message> company() const override { return lobby_->guests().watchers_line(); }

    MenuItems seat_items() override {
        MenuItems rows = lobby_->seat_items(phase_);
        for (const MachineId guest : lobby_->guests().seating().watchers(host_)) {
            rows.push_back(lobby_->guests().remove_item(guest));
        }
        return rows;
    }

    Shortcuts passing_keys() override {
        const std::optional<JoinRequest> request = lobby_->guests().next_watcher();
        if (!request) {
            return {};
        }
        return {{let_in_keys(), "keys.let_in",
                 [this, ticket = request->ticket] { lobby_->guests().admit(ticket); }}};
    }

    void end_for_good() override {
        NetworkFlow::end_for_good();
        lobby_->guests().forget_all();
    }

    void show_standings(const Series& series) override {
        phase_ = HostPhase::between_races;
        NetworkFlow::show_standings(series);
        send_offer(host_, offer_of(series, owners_, context()), context());
    }

    std::vector<NextStep> steps_after_race() const override {
        std::vector<NextStep> steps = NetworkFlow::steps_after_race();
        std::ranges::replace(steps, NextStep::set_up, NextStep::lobby);
        return steps;
    }

    void return_to_base() override {
        close_screens();
        host_.call_off();
        series_.reset();
        phase_ = HostPhase::lobby;
        lobby_->reopen();
    }

    MenuItems race_menu_items() override {
        const auto call_off = [this] {
            confirm(context(), Message{"online.to_lobby.question"}, "online.to_lobby",
                    [this] { return_to_base(); });
        };
        MenuItems entries{{Message{"online.to_lobby"}, call_off}};
        for (const MachineId guest : host_.guests()) {
            entries.push_back(lobby_->guests().remove_item(guest));
        }
        return entries;
    }

    /// Making `host_` settles its port.
    Endpoint listening_;
    Host host_;
    std::shared_ptr<HostScreen> lobby_;
    CarOwners owners_;
    HostPhase phase_ = HostPhase::lobby;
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
