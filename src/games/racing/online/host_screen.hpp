#pragma once

#include "games/racing/online/advertiser.hpp"
#include "games/racing/online/guest_list.hpp"
#include "games/racing/online/roster.hpp"

namespace rally86 {

/// What the command line can say to a host.
struct HostOptions {
    /// With it, the game is not listed, and does not ask the router.
    std::optional<Ipv4> listen = {};
    /// Without it, the first free one from the default on.
    std::optional<Port> port = {};
    /// The first race, with the host's own drivers in `choices`. Without it, it is as last time.
    struct FirstRace {
        Event event = Event::rally;
        Choices choices;
        Seed seed = 0;
    };
    std::optional<FirstRace> first_race = {};
    std::optional<Path> record_to = {};
    /// So many are let in without asking, and the race starts when they are in.
    int guests = 0;
};

/// The host's lobby: who has which seat, and what they will race.
class HostScreen final : public MenuScreen {
public:
    /// Gets a series that is to begin, and the machine that drives each of its cars.
    using OnStart = std::function<void(const Series&, const CarOwners&)>;

    /// `host` must outlive it.
    HostScreen(Context& context, Host& host, Endpoint listening, HostOptions options,
               OnStart on_start, Callback on_leave);

    GuestList& guests() { return guests_; }
    /// Brings the seats up to date with the host's guests. Call it in every tick, even in a race.
    void sync_guests(HostPhase phase);
    /// The match of those who are in the seats now.
    OnlineMatch line_up() const { return guests_.seating().match_of(form_); }
    /// The rows of the seats. A head start cannot be changed in the middle of a series.
    MenuItems seat_items(HostPhase phase);
    void reopen();

    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"network"}; }
    std::vector<Seat> seats_for_gamepads() const override;
    void autosave() override { remember(); }
    void leave() override { remember(); }

private:
    void go_back() override { on_leave_(); }
    MenuItems items() override;
    Rect menu_area() const override { return {2, 3, 32, 0}; }
    MenuItems start_items();
    MenuItem seat_item(Seat seat, int most_head_start);
    MenuItem event_item();
    void remember();
    void start(Start kind);
    void start_when_gathered();
    void show_lobby_to_guests();

    Host& host_;
    HostOptions options_;
    OnStart on_start_;
    Callback on_leave_;
    Advertiser advertiser_;
    RaceForm form_;
    Choices saved_;
    GuestList guests_;
    /// What the guests were last shown of the lobby.
    std::optional<Series> shown_;
    CarOwners shown_owners_;
    /// For how long all the guests of `--guests` have been in.
    Ticks gathered_for_ = 0;
};

} // namespace rally86
