#pragma once

#include "games/racing/results/next_step.hpp"
#include "games/racing/results/standings_view.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// What the standings need to know of the seats, in which people come and go between races.
class SeatKeeper {
public:
    virtual ~SeatKeeper() = default;

    /// Returns true if a press was for joining.
    virtual bool join_by(const Press& press) = 0;
    /// Runs in each tick while the standings are on top, and there is a race to come.
    virtual void sync_drivers() = 0;
    virtual Presences presences() const = 0;
    /// A line about who else is there, or could be.
    virtual std::optional<Message> company() const = 0;
};

/// A cup or a championship between its races: who has won what, and the race that comes next.
class StandingsScreen final : public MenuScreen {
public:
    /// `seats` must outlive it.
    StandingsScreen(Context& context, Series series, SeatKeeper& seats, ReportStep report)
        : MenuScreen(context, {.seating = series.is_over() ? Seating::menu : Seating::joining}),
          series_(std::move(series)), map_(map_of(series_.match().setup, context)), seats_(seats),
          report_(std::move(report)) {}

    Shortcuts shortcuts() override;
    bool take(const Press& press) override { return !series_.is_over() && seats_.join_by(press); }
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override {
        return Help{info_of(series_.event()).help.value()};
    }

private:
    void go_back() override { report_(NextStep::back); }
    MenuItems items() override;
    Rect menu_area() const override { return {22, 24, 34, 0}; }
    /// A pack's note on the next race, or what its mode is about.
    std::string note() const;

    Series series_;
    ChosenMap map_;
    SeatKeeper& seats_;
    ReportStep report_;
};

} // namespace rally86
