#include "games/racing/flow/flows.hpp"
#include "games/racing/flow/network_flow.hpp"
#include "games/racing/online/guest_screen.hpp"
#include "games/racing/online/held_seat.hpp"

namespace rally86 {

namespace {

/// The host names a person who has set no name, by the number of the seat there.
std::vector<std::string> names_for_host(const std::vector<Entrant>& players,
                                        const Context& context) {
    std::vector<std::string> names;
    for (const Entrant& player : players) {
        const Seat* seat = std::get_if<Seat>(&player);
        names.push_back(seat != nullptr
                            ? context.settings.names[*seat]
                            : driver_name({.entrants = {{player}}}, CarId::first, context));
    }
    return names;
}

/// The host chooses every race, so this flow goes by the host's offers.
class GuestFlow final : public NetworkFlow {
public:
    GuestFlow(Context& context, JoinOptions options)
        : NetworkFlow(context), options_(std::move(options)),
          seat_(context.store, options_.host, names_for_host(options_.players, context)),
          guest_(*context.network, options_.host, names_for_host(options_.players, context),
                 ticket_to_show(), options_.wish),
          lobby_(std::make_shared<GuestScreen>(context, guest_,
                                               [this] { ask_to_leave(guest_.is_seated()); })) {}

    void enter() override { context().open(lobby_); }

private:
    Ticket ticket_to_show() const {
        const std::optional<Ticket> known = options_.ticket ? options_.ticket : seat_.ticket();
        return known ? *known : context().network->fresh_ticket();
    }

    NetSession& session() override { return guest_; }
    const Screen& base() const override { return *lobby_; }
    std::optional<Message> leaving_warning() const override { return Message{"net.leave.guest"}; }
    void return_to_base() override { close_screens(); }

    void tick_network() override {
        guest_.tick();
        if (guest_.ending() && guest_.answer() == Answer::seat_lost) {
            ask_again();
            return;
        }
        if (const std::optional<Message>& ending = guest_.ending()) {
            close_because(*ending);
            return;
        }
        if (std::exchange(last_answer_, guest_.answer()) != Answer::host_closed &&
            last_answer_ == Answer::host_closed) {
            context().notify("net.answer.host_closed");
        }
        if (guest_.is_seated() && !std::exchange(seat_is_stored_, true)) {
            seat_.keep(guest_.ticket());
        }
        if (guest_.offered_race() && guest_.offered_race()->offer.number != offer_) {
            try {
                read_new_offer();
            } catch (const Failure& failure) {
                close_because(Message{"net.bad_race", failure.message()});
                return;
            }
        }
        watch_.update(guest_, context());
    }

    void start_race(const Series& series) override {
        series_ = series;
        race_owners_ = guest_.offered_race()->offer.owners;
        open_shared_race();
        if (!guest_.has_cars(guest_.me())) {
            context().notify(message_for("guest.no_car", guest_.wish()));
        }
    }

    void finish_race() override {
        NetworkFlow::finish_race();
        if (guest_.race()) { // Otherwise the lobby has a later offer already.
            lobby_->show(series_.value());
        }
    }

    std::vector<NextStep> steps_after_race() const override {
        std::vector steps{NextStep::lobby};
        if (contains(race_owners_.values, guest_.me())) {
            steps.insert(steps.begin(), NextStep::ready);
        }
        if (series_.value().match().setup.track) {
            steps.push_back(NextStep::keep_map);
        }
        return steps;
    }

    void take_step(NextStep step, const Series& series) override {
        if (step == NextStep::ready) {
            guest_.set_ready(true);
        }
        NetworkFlow::take_step(step, series);
    }

    /// Throws a `Failure` if the offer makes no sense.
    void read_new_offer() {
        const OfferedRace& offered = guest_.offered_race().value();
        offer_ = offered.offer.number;
        const Series series = series_of(offered, guest_.me(), options_.players, options_.record_to);
        lobby_->show(series);
        if (race_screen_ && !race_screen_->is_over() && !race_->is_desynced()) {
            close_screens();
            context().notify(watch_.is_cut_off() ? "net.race_missed" : "net.race_called_off");
        }
        if (guest_.race()) {
            start_race(series);
        }
    }

    /// The host has started again, or has dropped this guest while it slept. It still expects this
    /// ticket.
    void ask_again() {
        JoinOptions again = options_;
        again.ticket = guest_.ticket();
        again.from_command_line = false;
        close_screens();
        close();
        context().open(join_races(context(), std::move(again)));
    }

    void close_because(const Message& reason) {
        // The host would turn this ticket away again.
        constexpr std::array bans{Answer::refused, Answer::removed, Answer::misbehaved};
        if (contains(bans, guest_.answer()) && seat_.ticket() == guest_.ticket()) {
            seat_.give_up();
        }
        if (options_.from_command_line && !guest_.is_seated()) {
            context().failures.push_back(reason);
        }
        close_screens();
        close();
        context().open(failure_box(context(), reason));
    }

    JoinOptions options_;
    HeldSeat seat_;
    Guest guest_;
    std::shared_ptr<GuestScreen> lobby_;
    bool seat_is_stored_ = false;
    std::optional<Answer> last_answer_;
    /// Those of the last race that was begun. The host may have offered another since.
    CarOwners race_owners_;
    /// The number of the last offer that has been read.
    int offer_ = 0;
};

} // namespace

std::shared_ptr<Screen> join_races(Context& context, JoinOptions options) {
    return std::make_shared<GuestFlow>(context, std::move(options));
}

std::shared_ptr<Screen> choose_host(Context& context) {
    return std::make_shared<JoinScreen>(context, [&context](JoinOptions options) {
        context.open(join_races(context, std::move(options)));
    });
}

} // namespace rally86
