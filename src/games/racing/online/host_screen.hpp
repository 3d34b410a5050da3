#pragma once

#include "games/racing/online/advertiser.hpp"
#include "games/racing/online/roster.hpp"
#include "games/racing/online/seating_plan.hpp"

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

    bool has_guests() const { return seating_.machines() > 0; }
    FreeSeats free_seats() const;
    /// Brings the seats up to date with the host's guests. Call it in every tick, even in a race.
    void sync_guests();
    /// While a series is under way, nobody is let in and the guests are not shown the lobby.
    void mark_in_series() { is_in_series_ = true; }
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
    MenuItem seat_item(Seat seat);
    MenuItem event_item();
    void remember();
    void start(Start kind);

    // In host_guests.cpp: who is let in, and what they are shown.
    void answer_join_requests();
    void admit(Ticket ticket);
    void show_lobby_to_guests();

    Host& host_;
    HostOptions options_;
    OnStart on_start_;
    Callback on_leave_;
    Advertiser advertiser_;
    RaceForm form_;
    Choices saved_;
    SeatingPlan seating_;
    bool is_in_series_ = false;
    /// What the guests were last shown of the lobby.
    std::optional<Series> shown_;
    CarOwners shown_owners_;
    /// The join request that the host has been told of during a series.
    std::optional<Ticket> mentioned_;
    /// For how long all the guests of `--guests` have been in.
    Ticks gathered_for_ = 0;
};

} // namespace rally86
