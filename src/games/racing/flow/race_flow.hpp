#pragma once

#include "games/racing/play/race_screen.hpp"
#include "games/racing/results/standings_screen.hpp"

namespace rally86 {

/// Takes the players through a series. It owns the series, and opens its standings, races and
/// results in turn. Those screens only report what was chosen.
///
/// It lies on the stack under the screens that it opens, and is never seen. A subclass says how a
/// race begins and where the players came from: at home, as a host, or as a guest.
class RaceFlow : public Screen, protected SeatKeeper {
public:
    Shortcuts shortcuts() override { return {}; }
    void draw(Canvas& /*canvas*/) const override {}
    void tick() override;

protected:
    using Screen::Screen;

    /// Opens a series' next race. One that goes on from a save shows its standings first, unless
    /// it is a championship at home, whose set-up has said all that there is to say.
    void begin(const Series& series);
    /// Carries out what was chosen on a screen that showed `series`.
    virtual void take_step(NextStep step, const Series& series);
    /// Opens the screen for the current race of `series_`.
    void open_race(std::unique_ptr<RaceFeed> feed, RaceScreenOptions options);
    /// Closes every screen of the series.
    void close_screens();
    void ask_to_go_to_title();

    // By default nobody comes or goes.
    bool join_by(const Press& /*press*/) override { return false; }
    void sync_drivers() override {}
    Presences presences() const override { return {}; }
    std::optional<Message> company() const override { return std::nullopt; }

    /// Makes `series` the flow's own, and sets about running its current race.
    virtual void start_race(const Series& series) = 0;
    virtual void show_standings(const Series& series);
    /// The rows in which the seats are changed between races.
    virtual MenuItems seat_items() { return {}; }
    /// If a line-up or its names differ from the last, shows the standings with its drivers.
    void seat(const Match& line_up);
    /// Runs in each tick, before the race does.
    virtual void tick_network() {}
    virtual void advance_race();
    /// Stores the result, and opens its screen.
    virtual void finish_race();
    /// The flow's own rows for the result screen, the likeliest first.
    virtual std::vector<NextStep> steps_after_race() const;
    /// Leaves the series for the screen that it was begun from.
    virtual void return_to_base() = 0;
    /// The screen over which those of the series lie: the lobby, or else the flow itself.
    virtual const Screen& base() const { return *this; }
    /// The players have chosen to leave, and have not merely closed the window.
    virtual void end_for_good() {}
    /// The question to ask before leaving, if others would be left behind.
    virtual std::optional<Message> leaving_warning() const { return std::nullopt; }

    std::optional<Series> series_;
    /// The drivers that the seats held when the series last took them, and their names.
    Match line_up_;
    PerSeat<std::string> names_;
    /// It stays open under the result screen.
    std::shared_ptr<RaceScreen> race_screen_;
};

} // namespace rally86
