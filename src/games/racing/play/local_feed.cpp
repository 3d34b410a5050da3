#include "games/racing/play/local_feed.hpp"

namespace rally86 {

namespace {

class LocalFeed final : public RaceFeed {
public:
    LocalFeed(Match match, const Context& context)
        : match_(std::move(match)), session_(match_.setup) {
        session_.record(driver_names(match_, context));
    }

    const Race& revealed() const override { return session_.race(); }
    Replay recording() const override { return session_.recording(); }
    void set_source(CarId car, InputSource source) override {
        session_.set_source(car, std::move(source));
    }
    void set_listener(RaceListener listener) override { listener_ = std::move(listener); }

    bool tick(Context& context) override {
        if (is_paused_) {
            return false;
        }
        if (countdown_.running()) {
            countdown_.tick(context);
            return false;
        }
        const int played = revealed().state().car_turns;
        session_.tick([this](const Race& race, const CarTurn& car_turn) {
            listener_.on_feedback(car_turn);
            listener_.on_revealed(race, car_turn);
        });
        // Nobody has to wait for the computer's cars.
        is_skipping_to_end_ = have_all_people_finished();
        if (is_skipping_to_end_) {
            session_.run_to_end(listener_.on_revealed);
        }
        return revealed().state().car_turns != played;
    }

    bool is_recent(const Race& /*moment*/) const override { return !is_skipping_to_end_; }

    void pause() override {
        countdown_.restart();
        is_paused_ = true;
    }

    bool is_paused() const override { return is_paused_; }
    void resume() override { is_paused_ = false; }

private:
    /// False in a race of computers alone.
    bool have_all_people_finished() const {
        const auto is_still_driven = [this](CarId car) {
            return match_.seat_of(car) && !revealed().car(car).finished_at;
        };
        return revealed().winner() && !match_.seats().empty() &&
               std::ranges::none_of(revealed().cars(), is_still_driven);
    }

    Match match_;
    RaceSession session_;
    RaceListener listener_;
    bool is_paused_ = false;
    bool is_skipping_to_end_ = false;
};

} // namespace

std::unique_ptr<RaceFeed> local_feed(const Match& match, const Context& context) {
    return std::make_unique<LocalFeed>(match, context);
}

} // namespace rally86
