#include "games/racing/view/race_view.hpp"

#include "games/racing/view/item_view.hpp"
#include "games/racing/view/lights.hpp"
#include "race/setup/default_arena.hpp"
#include "scenery/design.hpp"
#include "scenery/site.hpp"
#include "scenery/tile_art.hpp"
#include "screen/livery.hpp"

namespace rally86 {

namespace {

/// A car that is towed, or has finished, is hollow too, but it is not to be overlooked.
bool is_faded(const Car& car) {
    return car.hollow && car.kit.tow_left == 0 && !car.finished_at;
}

void draw_car(Canvas& canvas, Point at, const Car& car, CarId id, Look look) {
    Cell cell = car_cell(id, look);
    if (is_faded(car)) {
        cell = {look == Look::original ? U'□' : sign_of(id), colour_of(id)};
    }
    cell.glyph = car.wrecked ? sign::wreck : cell.glyph;
    draw_on_ground(canvas, at, cell);
}

Look look_in(const Race& race, const Context& context) {
    return look_of(race.track().draft, context.settings.theme.look);
}

/// Draws the map, with any finish and checkpoints that do not count in this race as plain road.
void draw_backdrop(Canvas& canvas, Point origin, const Race& race, Look look,
                   const Language& language) {
    const Track& track = race.track();
    const bool real_laps = track.circuit && race.ruleset().laps == LapRule::full_circuit;
    Grid<char32_t> signs = track.layout.signs;
    for (const Point cell : signs.area()) {
        const bool idle_checkpoint = is_checkpoint(signs[cell]) && !real_laps;
        const bool idle_finish =
            signs[cell] == sign::finish && !mode_of(race.setup().game).counts_laps;
        if (idle_checkpoint || idle_finish) {
            signs[cell] = sign::road;
        }
    }
    const CellSet line = real_laps ? track.circuit->course.line : CellSet{};
    draw_map(canvas, origin, track.draft, with_line(std::move(signs), line), look, language);
}

/// Draws the few pixels of a car that lie outside its cell, on open road: a nose that shows its
/// heading, and a left side, without which the left stroke of `Ж` would run into the road.
void draw_bodywork(Canvas& canvas, Point origin, const Race& race, CarId id) {
    const Car& car = race.car(id);
    const std::array<std::string_view, 9> sprites{"car_nw", "car_n",  "car_ne", "car_w", "car",
                                                  "car_e",  "car_sw", "car_s",  "car_se"};
    const TileArt& body =
        tile_art_named(item(sprites, (car.heading.y + 1) * 3 + car.heading.x + 1));
    for (const Point step : all_steps) {
        const Point cell = car.at + step;
        const Pattern part = body.pattern(step + Point{1, 1});
        if (part.bits != 0 && race.field().terrain.open.contains(cell) &&
            canvas[origin + cell].paper.is_exact() && cell != race.flag() &&
            !race.field().crates.contains(cell)) {
            canvas.put(origin + cell, part, {colour_of(id)});
        }
    }
}

} // namespace

Point origin_of(const Race& race, const Context& context) {
    return race.setup().on_classic_field()
               ? classic_field.corner()
               : map_origin(race.track().layout.signs.size(), context.settings.theme.look);
}

void RaceView::update(const Race& race, const CarTurn& car_turn) {
    commentary_.observe(race, car_turn);
    effects_.advance(race, car_turn);
    skid_marks_.add(race, car_turn);
    const bool blinks = mode_of(race.setup().game).counts_laps && race.ruleset().display_of_1988;
    if (blinks && car_turn.has(CarEvent::scored) && !race.winner()) {
        unseen_until_[car_turn.car] = race.turns() + 1;
    }
}

const RaceView::Backdrop& RaceView::backdrop(const Race& race, const Context& context) const {
    const Look look = look_in(race, context);
    const Language& language = context.settings.language;
    if (!backdrop_ || backdrop_->look != look || backdrop_->language != language) {
        Backdrop made{look, language, {}, {}, {}};
        draw_backdrop(made.canvas, origin_of(race, context), race, look, language);
        if (look == Look::scenic) {
            const TrackDraft& draft = race.track().draft;
            const Design design = design_of(scenery_of(draft), draft.looks);
            made.obstacle = design.obstacle;
            made.obstacle_colour = design.tints[Tint::obstacle];
        }
        backdrop_ = std::make_shared<const Backdrop>(std::move(made));
    }
    return *backdrop_;
}

bool RaceView::shows(const Race& race, CarId id) const {
    return !race.is_hidden(id) && race.turns() >= unseen_until_[id];
}

void RaceView::draw_field(Canvas& canvas, const Race& race, const Context& context) const {
    const Backdrop& map = backdrop(race, context);
    const bool scenic = map.look == Look::scenic;
    const Point origin = origin_of(race, context);
    canvas = map.canvas;

    const Cell plain_obstacle = map_cell(Grid<char32_t>{{1, 1}, sign::obstacle}, {}, map.look);
    race.field().obstacles.for_each([&](Point cell) {
        const Point at = origin + cell;
        canvas.set(at, scenic ? Cell{map.obstacle, map.obstacle_colour, canvas[at].paper}
                              : plain_obstacle);
    });
    if (const auto flag = race.flag()) {
        draw_on_ground(canvas, origin + *flag, flag_cell(map.look));
    }
    draw_ground_items(canvas, origin, race, map.look);
    for (const CarId id : race.cars()) {
        if (scenic && shows(race, id) && !is_faded(race.car(id)) && !race.car(id).wrecked) {
            draw_bodywork(canvas, origin, race, id);
        }
    }
    if (context.shows_effects()) {
        effects_.draw(canvas, origin);
    }
    if (context.shows_effects() && scenic) {
        skid_marks_.draw(canvas, origin);
    }
}

void RaceView::draw_cars(Canvas& canvas, const Race& race, const Context& context) const {
    const Look look = look_in(race, context);
    const Point origin = origin_of(race, context);
    if (look == Look::scenic && context.shows_effects()) {
        draw_lights(canvas, origin, race);
    }
    draw_flying_items(canvas, origin, race);
    // In a shared cell a solid car shows over a hollow one, and the winner over those that
    // followed.
    std::vector<CarId> order{race.cars().begin(), race.cars().end()};
    if (const auto winner = race.winner()) {
        order.push_back(*winner);
    }
    for (const bool hollow : {true, false}) {
        for (const CarId id : order) {
            const Car& car = race.car(id);
            if (car.hollow == hollow && shows(race, id)) {
                draw_car(canvas, origin + car.at, car, id, look);
            }
        }
    }
}

} // namespace rally86
