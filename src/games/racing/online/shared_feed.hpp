#pragma once

#include "games/racing/play/race_feed.hpp"
#include "net/net_session.hpp"

namespace rally86 {

/// A race between machines. It shows what the network session has played, and plays nothing itself.
class SharedFeed final : public RaceFeed {
public:
    /// The session's race must have begun, and the session must outlive this.
    explicit SharedFeed(const NetSession& session) : session_(session), race_(session.race()) {}

    const Race& shown() const override { return race_->shown(); }
    const Race& settled() const override { return race_->revealed(); }
    Replay recording() const override;
    void set_source(CarId car, InputSource source) override {
        race_->set_source(car, std::move(source));
    }
    void set_listener(RaceListener listener) override { race_->set_listener(std::move(listener)); }
    bool tick(Context& context) override;
    bool is_recent(const Race& moment) const override { return race_->is_recent(moment); }
    StandIns stand_ins() const override;
    std::optional<Banner> banner(const std::string& menu_key) const override;

private:
    const NetSession& session_;
    std::shared_ptr<SharedRace> race_;
};

} // namespace rally86
