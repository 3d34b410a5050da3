#pragma once

#include "games/racing/online/held_seat.hpp"
#include "games/racing/online/offers.hpp"
#include "games/racing/online/online_race_screen.hpp"
#include "games/racing/online/roster.hpp"
#include "net/guest.hpp"

namespace rally86 {

struct JoinOptions {
    Address host;
    /// Who drives at this machine.
    std::vector<Entrant> players = {Seat::first};
    std::optional<Path> record_to = {};
    /// A failure to get a seat also sets the exit status.
    bool from_command_line = false;
};

/// A guest's side of a game, from calling the host to its lobby. It runs the session for as long as
/// it is open, under the races too.
class GuestScreen final : public MenuScreen {
public:
    GuestScreen(Context& context, JoinOptions options);

    Shortcuts shortcuts() override;
    void tick() override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override { return Help{"network"}; }
    void leave() override;

private:
    MenuItems items() override;
    Rect menu_area() const override;
    bool shows_standings() const {
        return series_ && series_->schedule().has_standings() && !series_->legs().empty();
    }

    /// Closes the screen, and says why.
    void close_because(const Message& reason);
    /// Throws a `Failure` if the offer makes no sense.
    void read_new_offer();
    void open_race();
    Sequel sequel(const Series& series);
    void close_above();
    void ask_to_leave();

    Message status() const;
    void draw_lobby(Canvas& canvas) const;

    JoinOptions options_;
    HeldSeat seat_;
    Guest guest_;
    RosterWatch watch_;
    bool seat_is_stored_ = false;

    /// The number of the offer that the rest were made from.
    int offer_ = 0;
    std::optional<Series> series_;
    ChosenMap map_;
    /// The race that has been given a screen.
    std::shared_ptr<SharedRace> opened_;
};

} // namespace rally86
