#pragma once

#include "drivers/driver.hpp"
#include "games/racing/view/race_view.hpp"

namespace rally86 {

/// An endless silent Rally between two computer drivers, to run behind the title.
class DemoRace {
public:
    /// The cars keep to `field`, and out of `island` within it, so that nothing hides them.
    DemoRace(Rect field, Rect island, Seed seed);

    void tick();
    void draw(Canvas& canvas, const Context& context) const;

private:
    explicit DemoRace(const RaceSetup& setup);

    Race race_;
    RaceView view_;
    std::vector<Driver> drivers_;
    Ticks since_half_turn_ = 0;
};

} // namespace rally86
