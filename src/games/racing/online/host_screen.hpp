#pragma once

#include "games/racing/online/advertiser.hpp"
#include "games/racing/online/online_race_screen.hpp"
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

/// The host's lobby. It runs the session for as long as it is open, under the races too.
class HostScreen final : public MenuScreen {
public:
    /// Throws a `Failure` if it cannot listen.
    explicit HostScreen(Context& context, HostOptions options = {});

    Shortcuts shortcuts() override;
    void update(const Input& input) override;
    void tick() override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"network"}; }
    std::vector<Seat> seats_for_gamepads() const override;
    void autosave() override { remember(); }
    void leave() override;

private:
    // In host_screen.cpp: the lobby.
    MenuItems items() override;
    Rect menu_area() const override { return {2, 3, 32, 0}; }
    MenuItems start_items();
    MenuItem seat_item(Seat seat);
    MenuItem event_item();
    void remember();
    void ask_to_leave();

    // In host_guests.cpp: who is let in, and what they are shown.
    FreeSeats free_seats() const;
    void sync_guests();
    void answer_join_requests();
    void admit(Ticket ticket);
    void show_lobby_to_guests();
    /// Says so and returns false if the offer cannot be sent.
    bool send(const Offer& offer);

    // In host_races.cpp: from the lobby to a race, and on to the next.
    void start(Start kind);
    void begin_race(const Series& series);
    void open_race();
    void show_standings(const Series& so_far);
    void back_to_lobby();
    void close_above();
    Sequel sequel(const Series& series);
    MenuItems race_menu_items();

    HostOptions options_;
    /// Making `host_` settles its port.
    Endpoint listening_;
    Host host_;
    Advertiser advertiser_;
    RaceForm form_;
    Choices saved_;
    SeatingPlan seating_;
    RosterWatch watch_;

    /// What the guests were last shown, while the lobby is up.
    struct Shown {
        Series series;
        CarOwners owners;
    };
    std::optional<Shown> shown_;
    /// The caller that the host has been told of during a series.
    std::optional<Ticket> mentioned_;
    /// For how long all the guests of `--guests` have been in.
    Ticks gathered_for_ = 0;

    /// There is none while the lobby is up.
    std::optional<Series> series_;
    CarOwners owners_;
    /// The race that has been given a screen.
    std::shared_ptr<SharedRace> opened_;
};

/// Opens a lobby from the title, or returns the box that says why it cannot.
std::shared_ptr<Screen> open_host(Context& context);

} // namespace rally86
