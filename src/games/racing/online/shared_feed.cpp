#include "games/racing/online/shared_feed.hpp"

namespace rally86 {

namespace {

std::optional<Banner> awaited_guest(const NetSession& session) {
    for (const MachineId guest : guest_machines) {
        const std::optional<MachineStatus>& status = session.roster()[guest];
        if (guest != session.me() && session.has_cars(guest) && status && !status->away &&
            status->silence >= noticed_silence) {
            const Ticks left = takeover_silence - status->silence;
            const int seconds = std::max((left + ticks_per_second - 1) / ticks_per_second, 1);
            return Banner{Message{"online.waiting_for", session.offered_race()->names_at(guest)},
                          Message{"online.takeover_in", seconds}};
        }
    }
    return std::nullopt;
}

bool is_without_its_cars(const NetSession& session) {
    const SharedRace& race = *session.race();
    return race.countdown() == 0 && !race.confirmed().over() && !session.drives_own_cars();
}

class SharedFeed final : public RaceFeed {
public:
    explicit SharedFeed(const NetSession& session) : session_(session), race_(session.race()) {}

    const Race& shown() const override { return race_->shown(); }
    const Race& revealed() const override { return race_->revealed(); }

    Replay recording() const override {
        Replay replay = race_->recording();
        replay.stand_ins = race_->stand_ins();
        return replay;
    }

    void set_source(CarId car, InputSource source) override {
        race_->set_source(car, std::move(source));
    }
    void set_listener(RaceListener listener) override { race_->set_listener(std::move(listener)); }

    bool tick(Context& context) override {
        countdown_.count_to(race_->countdown(), context);
        return race_->has_changed();
    }

    bool is_recent(const Race& moment) const override { return race_->is_recent(moment); }

    StandIns stand_ins() const override {
        StandIns cars;
        for (const CarId car : shown().cars()) {
            cars[car] = revealed().over() ? race_->stand_ins()[car] : session_.is_stood_in(car);
        }
        return cars;
    }

    std::optional<Banner> banner(const std::string& menu_key) const override {
        if (!session_.race() || session_.race()->revealed().over() ||
            session_.race()->is_desynced()) {
            return std::nullopt;
        }
        const std::optional<MachineStatus>& own_status = session_.roster()[session_.me()];
        const bool unheard = session_.has_cars(session_.me()) && own_status && !own_status->away &&
                             own_status->silence >= noticed_silence;
        if (session_.host_silence() >= noticed_silence || unheard) {
            return Banner{Message{"online.host_silent"}, Message{"online.menu_hint", menu_key}};
        }
        if (session_.stage() == RaceStage::paused) {
            const std::string names = session_.offered_race()->names_at(session_.paused_by());
            return Banner{Message{"online.paused_by", names},
                          session_.has_cars(session_.me())
                              ? std::optional{Message{"online.paused_hint", menu_key}}
                              : std::nullopt,
                          Colour::accent};
        }
        if (auto waiting = awaited_guest(session_)) {
            return waiting;
        }
        if (is_without_its_cars(session_)) {
            return Banner{.headline = Message{"online.rejoining"}, .colour = Colour::accent};
        }
        return std::nullopt;
    }

private:
    const NetSession& session_;
    std::shared_ptr<SharedRace> race_;
};

} // namespace

std::unique_ptr<RaceFeed> shared_feed(const NetSession& session) {
    return std::make_unique<SharedFeed>(session);
}

} // namespace rally86
