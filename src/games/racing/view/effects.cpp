#include "games/racing/view/effects.hpp"

#include "games/racing/view/item_view.hpp"
#include "screen/livery.hpp"

#include <utility>

namespace rally86 {

namespace {

void draw_on_road(Canvas& canvas, Point at, char32_t glyph, Colour ink) {
    if (whole_screen.contains(at) && is_bare_road(canvas[at])) {
        canvas.put(at, glyph, {ink});
    }
}

/// Above a car, or below one that has a wall above it.
void draw_over_car(Canvas& canvas, Point car, char32_t glyph, Colour ink) {
    const Point above = car - Point{0, 1};
    const bool room_above = whole_screen.contains(above) && is_bare_road(canvas[above]);
    draw_on_road(canvas, room_above ? above : car + Point{0, 1}, glyph, ink);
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

/// A new obstacle comes up in two steps: its ink in a scenery, and otherwise its paper.
void draw_fading_in(Canvas& canvas, Point at, bool young) {
    if (const Cell& cell = canvas[at]; cell.ink.is_exact()) {
        canvas.restyle(at, {mix(cell.ink.exact(), cell.paper.exact(), young ? 40 : 20)});
    } else {
        canvas.restyle(at, {Colour::obstacle, young ? Colour::background : Colour::ground});
    }
}

} // namespace

Effects::Effects(const Race& race) : obstacles_(race.field().obstacles), beats_(race.beats()) {}

int Effects::lifetime(Kind kind) {
    switch (kind) {
    case Kind::trail: return 2 * Trail::turns; // As long as it gives a slipstream.
    case Kind::new_item: return 20;
    case Kind::scrape: return 3;
    default: return 8;
    }
}

void Effects::add_trail(const Car& car, const CarTurn& car_turn) {
    Kind trail = car.drafting ? Kind::draft_trail : Kind::trail;
    if (car_turn.path.size() > 1) {
        trail = Kind::boost_trail;
    } else if (car.kit.skid_left > 0) {
        trail = Kind::skid_mark;
    }
    for (const Hop hop : car_turn.path) {
        // The newest trail in a cell is the one that shows.
        effects_.insert(effects_.begin(), {trail, hop.from, car_turn.car});
    }
}

void Effects::add_item_effects(const Race& race, const CarTurn& car_turn) {
    const auto show_item = [&](CarId id) {
        if (const auto held = race.car(id).kit.item) {
            effects_.insert(effects_.begin(),
                            {.kind = Kind::new_item, .at = {}, .car = id, .held = *held});
        }
    };
    if (car_turn.has(CarEvent::opened_crate) || car_turn.has(CarEvent::earned_boost)) {
        show_item(car_turn.car);
    }
    std::ranges::for_each(car_turn.given_items, show_item);
    std::erase_if(effects_, [&](const Effect& effect) {
        return effect.kind == Kind::new_item && !race.car(effect.car).kit.item;
    });
    for (Effect& effect : effects_) {
        if (effect.kind == Kind::new_item) {
            effect.at = race.car(effect.car).at;
        }
    }

    for (const Rocket& rocket : race.state().rockets) {
        if (rocket.target == car_turn.car) {
            effects_.push_back({Kind::smoke, rocket.at});
        }
    }
    if (car_turn.has(CarEvent::blown_up) || car_turn.has(CarEvent::lost_shield) ||
        car_turn.has(CarEvent::knocked_out) || car_turn.has(CarEvent::stole_flag)) {
        effects_.push_back({Kind::blast, race.car(car_turn.car).at});
    }
}

void Effects::advance(const Race& race, const CarTurn& car_turn) {
    const int passed = race.beats() - std::exchange(beats_, race.beats());
    for (Effect& effect : effects_) {
        effect.age += passed;
    }
    std::erase_if(effects_,
                  [](const Effect& effect) { return effect.age >= lifetime(effect.kind); });

    add_trail(race.car(car_turn.car), car_turn);
    add_item_effects(race, car_turn);
    if (car_turn.has(CarEvent::grazed)) {
        effects_.insert(effects_.begin(), {Kind::scrape, car_turn.path.begin()->from});
    }
    if (car_turn.wrecks_car()) {
        effects_.push_back({Kind::sparks, race.car(car_turn.car).at});
    }
    if (const auto flag = race.flag(); flag && car_turn.has(CarEvent::flag_fell)) {
        effects_.push_back({Kind::ring, *flag});
    }
    if (race.field().obstacles != obstacles_) {
        for (const Point cell : (race.field().obstacles - obstacles_).cells()) {
            effects_.push_back({Kind::fade_in, cell});
        }
        obstacles_ = race.field().obstacles;
    }
}

void Effects::fade_in_obstacles(Canvas& canvas, Point origin) const {
    for (const Effect& effect : effects_) {
        if (effect.kind == Kind::fade_in) {
            draw_fading_in(canvas, origin + effect.at, effect.is_young());
        }
    }
}

void Effects::draw(Canvas& canvas, Point origin) const {
    for (const Effect& effect : effects_) {
        const Point at = origin + effect.at;
        const bool young = effect.is_young();
        switch (effect.kind) {
        case Kind::trail:
            draw_on_road(canvas, at, young ? U'•' : U'·', livery_of(effect.car).trail);
            break;
        case Kind::boost_trail:
            draw_on_road(canvas, at, young ? U'●' : U'•', colour_of(effect.car));
            break;
        case Kind::draft_trail: draw_on_road(canvas, at, young ? U'=' : U'-', Colour::good); break;
        case Kind::skid_mark: draw_on_road(canvas, at, U'~', colour_of(effect.car)); break;
        case Kind::smoke: draw_on_road(canvas, at, young ? U'○' : U'°', Colour::dim); break;
        case Kind::scrape: draw_on_road(canvas, at, U'×', Colour::flag); break;
        case Kind::blast: draw_ring(canvas, at, 2 + effect.age / 2); break;
        case Kind::new_item: draw_over_car(canvas, at, glyph_of(effect.held), Colour::good); break;
        case Kind::ring: draw_ring(canvas, at, lifetime(effect.kind) + 1 - effect.age); break;
        case Kind::fade_in: draw_fading_in(canvas, at, young); break;
        case Kind::sparks: draw_sparks(canvas, at, young); break;
        }
    }
}

} // namespace rally86
