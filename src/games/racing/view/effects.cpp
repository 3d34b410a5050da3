#include "games/racing/view/effects.hpp"

#include "screen/livery.hpp"

#include <utility>

namespace rally86 {

namespace {

void draw_on_road(Canvas& canvas, Point at, char32_t glyph, Colour ink) {
    if (whole_screen.contains(at) && canvas[at] == Cell{}) {
        canvas.put(at, glyph, {ink});
    }
}

/// A ring that looks round, though a cell is taller than it is wide.
void draw_ring(Canvas& canvas, Point centre, int radius) {
    for (const Point offset : Rect{-radius, -radius, 2 * radius + 1, 2 * radius + 1}) {
        const Point pixels{offset.x * cell_size.width, offset.y * cell_size.height};
        const int reach = radius * cell_size.width;
        if (std::abs(dot(pixels, pixels) - reach * reach) <= reach * cell_size.width) {
            draw_on_road(canvas, centre + offset, U'·', Colour::flag);
        }
    }
}

void draw_sparks(Canvas& canvas, Point centre, bool young) {
    for (const Point step : all_steps) {
        draw_on_road(canvas, centre + step * (young ? 1 : 2),
                     young && is_diagonal(step) ? U'×' : U'·',
                     young ? Colour::flag : Colour::danger);
    }
}

} // namespace

Effects::Effects(const Race& race) : obstacles_(race.field().obstacles), beats_(race.beats()) {}

int Effects::lifetime(Kind kind) {
    return kind == Kind::trail ? 10 : 8;
}

void Effects::advance(const Race& race, const HalfTurn& half_turn) {
    const int passed = race.beats() - std::exchange(beats_, race.beats());
    for (Effect& effect : effects_) {
        effect.age += passed;
    }
    std::erase_if(effects_,
                  [](const Effect& effect) { return effect.age >= lifetime(effect.kind); });

    const Kind trail = half_turn.path.size() > 1 ? Kind::boost_trail : Kind::trail;
    for (const Move move : half_turn.path) {
        effects_.push_back({trail, move.from, half_turn.car});
    }
    if (half_turn.has(CarEvent::crashed)) {
        effects_.push_back({Kind::sparks, race.car(half_turn.car).at});
    }
    if (const auto flag = race.field().flag; flag && half_turn.has(CarEvent::scored)) {
        effects_.push_back({Kind::ring, *flag});
        for (const Point cell : (race.field().obstacles - obstacles_).cells()) {
            effects_.push_back({Kind::fade_in, cell});
        }
        obstacles_ = race.field().obstacles;
    }
}

void Effects::draw(Canvas& canvas, Point origin) const {
    for (const Effect& effect : effects_) {
        const Point at = origin + effect.at;
        const bool young = effect.age < lifetime(effect.kind) / 2;
        switch (effect.kind) {
        case Kind::trail:
            draw_on_road(canvas, at, young ? U'•' : U'·', livery_of(effect.car).trail);
            break;
        case Kind::boost_trail:
            draw_on_road(canvas, at, young ? U'●' : U'•', colour_of(effect.car));
            break;
        case Kind::ring: draw_ring(canvas, at, lifetime(effect.kind) + 1 - effect.age); break;
        case Kind::fade_in:
            canvas.restyle(at, {Colour::obstacle, young ? Colour::background : Colour::ground});
            break;
        case Kind::sparks: draw_sparks(canvas, at, young); break;
        }
    }
}

} // namespace rally86
