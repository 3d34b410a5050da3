#pragma once

#include "games/racing/view/race_view.hpp"
#include "race/session/race_session.hpp"

namespace rally86 {

/// Endless silent races of four computer drivers, to run behind the title. Their circuit is
/// assets/title.json, which keeps clear of the menu and the logo, and each has the next scenery.
class DemoRace {
public:
    explicit DemoRace(Seed seed);

    void tick(const Settings& settings);
    void interpolate(double part_of_tick) { view_.interpolate(part_of_tick); }
    void draw(Canvas& canvas, const Context& context) const;

private:
    RaceSession session_;
    RaceView view_;
};

} // namespace rally86
