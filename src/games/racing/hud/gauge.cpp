#include "games/racing/hud/gauge.hpp"

#include "screen/livery.hpp"

namespace rally86 {

namespace {

/// How many of some steps are filled. It is none only at nothing, and all only at the whole.
int steps_filled(const Gauge& gauge, int steps) {
    if (gauge.part <= 0 || gauge.part >= gauge.whole) {
        return gauge.part <= 0 ? 0 : steps;
    }
    return Range{1, steps - 1}.clamp((gauge.part * steps + gauge.whole / 2) / gauge.whole);
}

/// A battery that fills from the bottom.
Pattern upright_gauge(const Gauge& gauge) {
    constexpr Rect outline{0, 1, 5, 7};
    constexpr Rect inside = outline.inset(1, 1);
    const int level = inside.bottom() - steps_filled(gauge, inside.height);
    return Pattern::where([&](Point pixel) {
        const bool is_cap = pixel.y == 0 && pixel.x >= inside.x && pixel.x < inside.right();
        return inside.contains(pixel) ? pixel.y >= level : outline.contains(pixel) || is_cap;
    });
}

} // namespace

Gauge gauge_of(const Race& race, CarId id, const Commentary& commentary) {
    const Car& car = race.car(id);
    const Colour filling = car.drafting ? Colour::text : Colour::frame;
    if (car.wrecked) {
        return {car.stall, commentary.stall_length(id), Colour::danger};
    }
    if (car.kit.tow_left > 0) {
        return {car.kit.tow_left, race.mode().item_times().tow, colour_of(id)};
    }
    if (car.boost.active()) {
        return {car.boost.car_turns_left(), Boost::car_turns, colour_of(id)};
    }
    if (race.ruleset().action != Action::fires_boost) {
        return {car.kit.draft, Kit::draft_for_boost, filling};
    }
    return {Boost::recharge_turns - car.boost.turns_until_ready(), Boost::recharge_turns,
            car.boost.ready() ? colour_of(id) : filling};
}

void draw_gauge(Canvas& canvas, Rect area, const Gauge& gauge) {
    if (area.width == 1) {
        canvas.put(area.corner(), upright_gauge(gauge), {gauge.colour});
        return;
    }
    const int filled = steps_filled(gauge, area.width);
    for (const Point at : area) {
        canvas.put(at, at.x - area.x < filled ? U'▮' : U'▯', {gauge.colour});
    }
}

} // namespace rally86
