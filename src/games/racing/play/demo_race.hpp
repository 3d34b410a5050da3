#pragma once

#include "games/racing/view/race_view.hpp"
#include "race/race_session.hpp"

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

    RaceSession session_;
    RaceView view_;
};

} // namespace rally86
