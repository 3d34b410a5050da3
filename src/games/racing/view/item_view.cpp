#include "games/racing/view/item_view.hpp"

#include "screen/livery.hpp"

namespace rally86 {

void draw_ground_items(Canvas& canvas, Point origin, const Race& race, Look look) {
    const Field& field = race.field();
    for (const Slick slick : race.state().slicks) {
        for (const Point cell : Rect{slick.centre.x - 1, slick.centre.y - 1, 3, 3}) {
            if (slick.covers(cell) && field.terrain.open.contains(cell) && cell != race.flag()) {
                canvas.set(origin + cell, {glyph_of(Item::oil), colour_of(slick.owner)});
            }
        }
    }
    const Cell crate = map_cell(Grid<char32_t>{{1, 1}, sign::crate}, {}, look);
    field.crates.for_each([&](Point cell) {
        if (cell != race.flag() && field.terrain.open.contains(cell)) {
            canvas.set(origin + cell, crate);
        }
    });
}

void draw_flying_items(Canvas& canvas, Point origin, const Race& race) {
    const auto put = [&](Point cell, char32_t glyph, Style style) {
        if (cell != race.flag()) {
            canvas.set(origin + cell, {glyph, style.ink, style.paper.value_or(Colour::background)});
        }
    };
    for (const CarId id : race.cars()) {
        const Car& car = race.car(id);
        if (car.finished_at) {
            continue;
        }
        const Style own{colour_of(id)};
        if (car.kit.shielded) {
            put(car.at - Point{1, 0}, U'(', own);
            put(car.at + Point{1, 0}, U')', own);
        }
        if (car.kit.tow_left > 0) {
            put(car.at + car.heading, glyph_of(Item::tow), own);
        }
        if (race.is_chased(id)) {
            put(car.at - Point{0, 1}, U'!', lit(Colour::flag));
        }
    }
    for (const Rocket& rocket : race.state().rockets) {
        put(rocket.at - rocket.heading, U'*', {Colour::danger});
        put(rocket.at,
            rocket.heading == Point{} ? glyph_of(Item::rocket) : arrow_for(rocket.heading),
            lit(Colour::flag));
    }
}

} // namespace rally86
