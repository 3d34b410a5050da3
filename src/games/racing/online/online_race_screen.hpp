#pragma once

#include "games/racing/online/link_banner.hpp"
#include "games/racing/play/local_drivers.hpp"
#include "games/racing/results/result_screen.hpp"
#include "games/racing/view/race_view.hpp"
#include "screen/widgets/countdown.hpp"

namespace rally86 {

/// What the lobby under a network race has to say about it.
struct LobbyHooks {
    /// Gets the series with the race's result in it.
    std::function<Sequel(const Series&)> sequel;
    /// Its own items for the race's menu.
    std::function<MenuItems()> menu_items;
    /// Closes the race, and shows the lobby again.
    std::function<void()> back_to_lobby;
    /// What it would mean to leave the game.
    Message warning;
};

/// One race between machines. The lobby below it runs the session; this steers and shows.
class OnlineRaceScreen final : public Screen {
public:
    /// The session's race must have begun, and the session must outlive the screen.
    OnlineRaceScreen(Context& context, NetSession& session, Series series, LobbyHooks lobby);

    void refresh() override { key_hints_ = context().hints(shortcuts()); }
    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void update(const Input& input) override;
    void tick() override;
    void draw(Canvas& canvas) const override;
    bool stood_still() const override { return still_; }
    std::optional<Help> help() const override;
    std::vector<Seat> seats_for_gamepads() const override { return match().seats(); }
    bool shows_key_row() const override { return false; }
    void leave() override;

private:
    const Match& match() const { return series_.match(); }
    /// The race so far, with its stand-ins.
    Replay recording() const;
    /// The match with a mark on the name of each car that the computer drives for a guest now.
    Match match_as_driven() const;
    void take_the_wheel();
    void open_menu();
    void close_menus();
    void finish();
    void stop_desynced();

    NetSession& session_;
    std::shared_ptr<SharedRace> race_;
    Series series_;
    LobbyHooks lobby_;
    RaceView view_;
    LeadHistory leads_;
    LocalDrivers drivers_;
    Countdown countdown_;
    std::optional<LinkBanner> banner_;
    std::vector<KeyHint> key_hints_;
    /// `update` has run in this tick; and it ran in the last, so no other screen is over this.
    bool has_had_input_ = false;
    bool on_top_ = false;
    bool paused_ = false;
    bool still_ = false;
    /// Its result, or its replay, has been stored.
    bool stored_ = false;
};

} // namespace rally86
