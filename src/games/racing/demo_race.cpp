#include "games/racing/demo_race.hpp"

namespace rally86 {

DemoRace::DemoRace(Seed seed)
    : race_({.goal = 9, .seed = seed}), view_(race_),
      drivers_{{Driver{race_, Seat::first, Level::normal},
                Driver{race_, Seat::second, Level::normal}}} {}

void DemoRace::tick() {
    if (race_.winner()) {
        *this = DemoRace{race_.setup().seed + 1};
    }
    if (++since_half_turn_ == race_.ticks_per_play()) {
        since_half_turn_ = 0;
        view_.note(race_, race_.play(drivers_[race_.due()].drive(race_)));
    }
}

void DemoRace::draw(Canvas& canvas, const Context& context) const {
    view_.draw_field(canvas, race_, context);
    view_.draw_cars(canvas, race_, context);
}

} // namespace rally86
