#include "games/racing/view/race_view.hpp"

#include "games/racing/view/item_view.hpp"
#include "race/default_arena.hpp"
#include "screen/livery.hpp"

namespace rally86 {

namespace {

Cell cell_of(const Car& car, CarId id, Look look) {
    // A car that is towed, or has finished, is hollow too, but it is not to be overlooked.
    const bool faded = car.hollow && car.kit.tow_left == 0 && !car.finished_at;
    Cell cell = car_cell(id, look);
    if (faded) {
        cell = {look == Look::original ? U'□' : sign_of(id), colour_of(id)};
    }
    cell.glyph = car.wrecked ? sign::wreck : cell.glyph;
    return cell;
}

/// Draws the map, with any finish and checkpoints that do not count in this race as plain road.
void draw_scenery(Canvas& canvas, Point origin, const Race& race, Look look, Language language) {
    const Track& track = race.track();
    const bool real_laps = track.circuit && race.ruleset().laps == LapRule::full_circuit;
    Grid<char32_t> signs = track.layout.signs;
    for (const Point cell : signs.area()) {
        const bool idle_checkpoint = is_checkpoint(signs[cell]) && !real_laps;
        const bool idle_finish = signs[cell] == sign::finish && race.setup().game == Game::rally;
        if (idle_checkpoint || idle_finish) {
            signs[cell] = sign::road;
        }
    }
    const CellSet line = real_laps ? track.circuit->course.line : CellSet{};
    draw_map(canvas, origin, track.draft, with_line(std::move(signs), line), look, language);
}

} // namespace

Point origin_of(const Race& race, const Context& context) {
    return race.on_classic_field()
               ? classic_field.corner()
               : map_origin(race.track().layout.signs.size(), look_of(context.settings.theme));
}

void RaceView::update(const Race& race, const HalfTurn& half_turn) {
    commentary_.observe(race, half_turn);
    effects_.advance(race, half_turn);
    const bool blinks = race.setup().game == Game::track && race.ruleset().display_of_1988;
    if (blinks && half_turn.has(CarEvent::scored) && !race.winner()) {
        unseen_until_[half_turn.car] = race.turns() + 1;
    }
}

void RaceView::draw_field(Canvas& canvas, const Race& race, const Context& context) const {
    const Look look = look_of(context.settings.theme);
    const Point origin = origin_of(race, context);
    if (!scenery_ || scenery_->look != look) {
        draw_scenery(canvas, origin, race, look, context.settings.language);
        scenery_ = std::make_shared<const Scenery>(Scenery{look, canvas});
    }
    canvas = scenery_->canvas;

    const Cell obstacle = map_cell(Grid<char32_t>{{1, 1}, sign::obstacle}, {}, look);
    for (const Point cell : race.field().obstacles.cells()) {
        canvas.set(origin + cell, obstacle);
    }
    if (const auto flag = race.field().flag) {
        canvas.set(origin + *flag, flag_cell(look));
    }
    draw_ground_items(canvas, origin, race, look);
    if (context.shows_effects()) {
        effects_.draw(canvas, origin);
    }
}

void RaceView::draw_cars(Canvas& canvas, const Race& race, const Context& context) const {
    const Look look = look_of(context.settings.theme);
    const Point origin = origin_of(race, context);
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
            if (car.hollow == hollow && !race.is_hidden(id) && race.turns() >= unseen_until_[id]) {
                canvas.set(origin + car.at, cell_of(car, id, look));
            }
        }
    }
}

} // namespace rally86
