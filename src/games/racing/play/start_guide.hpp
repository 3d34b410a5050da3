#pragma once

#include "games/racing/hud/callouts.hpp"
#include "games/racing/series/match.hpp"
#include "screen/widgets/countdown.hpp"

namespace rally86 {

/// Draws the countdown, and points out each car with its driver and keys, and the way to go. Each
/// is placed where it hides none of the others.
class StartGuide {
public:
    /// Lays it all out again if the race, a name or a key has changed.
    void update(const Race& race, const Match& match, const Context& context);
    void draw(Canvas& canvas, const Countdown& countdown) const;
    /// Draws only the arrows ahead of the cars, and those at the flag.
    void draw_way(Canvas& canvas) const;

private:
    struct Mark {
        Point at;
        char32_t glyph = U' ';
        Colour colour = Colour::text;
    };

    /// Marks the way ahead of each car, and the flag. Returns the cells that must stay in sight.
    CellSet mark_the_way(const Race& race, Point origin);

    /// What it was last laid out for.
    std::vector<Callout> callouts_;
    int car_turns_ = 0;

    std::vector<PlacedCallout> placed_;
    std::vector<Mark> marks_;
    Rect countdown_box_;
};

/// The keys that steer a car, such as "WASD", or nothing if no person here drives it.
std::string steering_keys(const Match& match, CarId id, const Context& context);

} // namespace rally86
