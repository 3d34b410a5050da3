#pragma once

#include "games/racing/play/race_feed.hpp"
#include "games/racing/series/match.hpp"

namespace rally86 {

/// A race that this machine runs by itself.
class LocalFeed final : public RaceFeed {
public:
    LocalFeed(Match match, const Context& context);

    const Race& settled() const override { return session_.race(); }
    Replay recording() const override { return session_.recording(); }
    void set_source(CarId car, InputSource source) override {
        session_.set_source(car, std::move(source));
    }
    void set_listener(RaceListener listener) override { listener_ = std::move(listener); }
    bool tick(Context& context) override;
    bool is_recent(const Race& /*moment*/) const override { return !is_skipping_to_end_; }

    /// The race will go on after a new countdown.
    void pause();
    bool is_paused() const override { return is_paused_; }
    void resume() override { is_paused_ = false; }

private:
    /// False in a race of computers alone.
    bool have_all_people_finished() const;

    Match match_;
    RaceSession session_;
    RaceListener listener_;
    bool is_paused_ = false;
    bool is_skipping_to_end_ = false;
};

} // namespace rally86
