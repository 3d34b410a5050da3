#include "games/racing/view/race_view.hpp"

#include "games/racing/view/car_sprites.hpp"
#include "games/racing/view/item_sprites.hpp"
#include "games/racing/view/item_view.hpp"
#include "games/racing/view/lights.hpp"
#include "games/racing/view/mode_view.hpp"
#include "games/racing/view/race_sounds.hpp"
#include "race/setup/default_arena.hpp"
#include "scenery/design.hpp"
#include "scenery/site.hpp"
#include "screen/livery.hpp"

#include <limits>

namespace rally86 {

namespace {

void draw_car_cell(Canvas& canvas, Point at, const Car& car, CarId id, Look look) {
    Cell cell = car_cell(id, look);
    if (is_drawn_hollow(car)) {
        cell = {look == Look::original ? U'□' : sign_of(id), colour_of(id)};
    }
    cell.glyph = car.wrecked ? sign::wreck : cell.glyph;
    canvas.set(at, cell);
}

Look look_in(const Race& race, const Settings& settings) {
    return look_of(race.track().draft, settings.theme.look);
}

/// Draws the map, with any finish and checkpoints that do not count in this race as plain road.
void draw_backdrop(Canvas& canvas, Point origin, const Race& race, Look look,
                   const Language& language) {
    const Track& track = race.track();
    const bool real_laps = race.has_real_laps();
    Grid<char32_t> signs = track.layout.signs;
    for (const Point cell : signs.area()) {
        const bool idle_checkpoint = is_checkpoint(signs[cell]) && !real_laps;
        const bool idle_finish = signs[cell] == sign::finish && race.setup().game != Game::track;
        const bool is_a_sprite = signs[cell] == sign::crate && look == Look::scenic;
        if (idle_checkpoint || idle_finish || is_a_sprite) {
            signs[cell] = sign::road;
        }
    }
    const CellSet line = real_laps ? track.circuit->course.line : CellSet{};
    draw_map(canvas, origin, track.draft, with_line(std::move(signs), line), look, language);
}

} // namespace

Point origin_of(const Race& race, const Context& context) {
    return race.setup().on_classic_field()
               ? classic_field.corner()
               : map_origin(race.track().layout.signs.size(), context.settings.theme.look);
}

bool has_sprites(const Race& race, const Settings& settings) {
    return look_in(race, settings) == Look::scenic;
}

RaceView::RaceView(const Race& race, OwnCars own)
    : own_(own), motion_(race), arrivals_(race), seen_(race), commentary_(race), effects_(race),
      tune_(tune_of(scenery_of(race.track().draft))) {}

void RaceView::add_turn(const Race& race, const CarTurn& car_turn) {
    add_predicted_turn(race, car_turn);
    motion_.add_flights(race, car_turn);
    arrivals_.add(race, car_turn, motion_);
}

void RaceView::add_predicted_turn(const Race& race, const CarTurn& car_turn) {
    motion_.add_turn(race, car_turn);
    engine_loads_[car_turn.car] = engine_load_in(race, car_turn);
}

void RaceView::skip_turn(const Race& race, const CarTurn& car_turn) {
    arrivals_.add_skipped(race, car_turn);
    // A seek skips thousands of turns, so each is taken in at once unless an earlier one is
    // waiting.
    arrivals_.release(std::numeric_limits<Ticks>::min(), std::bind_front(&RaceView::observe, this));
}

std::vector<CarTurn> RaceView::tick(const Race& shown, const Settings& settings) {
    const bool glides = settings.gliding && has_sprites(shown, settings);
    motion_.tick(shown, glides ? Movement::glides : Movement::steps);
    std::vector<CarTurn> arrived;
    arrivals_.release(motion_.now(), [&](const HeldTurn& held) {
        observe(held);
        if (held.due) {
            particles_.add(held.race, held.car_turn, motion_.now());
            arrived.push_back(held.car_turn);
        }
    });
    seen_ = arrivals_.as_seen(shown, motion_);
    // Where cars step, time passes only with their turns, so the last effects would stay for ever.
    if (!glides && seen_.over()) {
        particles_ = {};
    }
    return arrived;
}

void RaceView::settle(const Race& shown) {
    arrivals_.release(std::numeric_limits<Ticks>::max(), std::bind_front(&RaceView::observe, this));
    motion_ = RaceMotion{shown, motion_.movement()};
    particles_ = {};
    seen_ = shown;
}

void RaceView::observe(const HeldTurn& held) {
    const auto& [race, car_turn, due] = held;
    commentary_.observe(race, car_turn);
    effects_.advance(race, car_turn);
    skid_marks_.add(race, car_turn);
    const bool blinks = mode_of(race.setup().kind()).counts_laps && race.ruleset().display_of_1988;
    if (blinks && car_turn.has(CarEvent::scored) && !race.winner()) {
        unseen_until_[car_turn.car] = race.turns() + 1;
    }
}

bool RaceView::is_animating() const {
    const Ticks longest = turn_ticks(seen_.setup().speed) + Particles::longest_life;
    return motion_.movement() == Movement::glides && seen_.state().car_turns > 0 &&
           motion_.now() < motion_.last_turn_at() + longest;
}

const RaceView::Backdrop& RaceView::backdrop(const Context& context) const {
    const Look look = look_in(seen_, context.settings);
    const Language& language = context.settings.language;
    if (!backdrop_ || backdrop_->look != look || backdrop_->language != language) {
        Backdrop made{look, language, {}, {}, {}};
        draw_backdrop(made.canvas, origin_of(seen_, context), seen_, look, language);
        if (look == Look::scenic) {
            const TrackDraft& draft = seen_.track().draft;
            const Design design = design_of(scenery_of(draft), draft.looks);
            made.obstacle = design.obstacle;
            made.obstacle_colour = design.tints[Tint::obstacle];
        }
        backdrop_ = std::make_shared<const Backdrop>(std::move(made));
    }
    return *backdrop_;
}

// A solid car shows over a hollow one, the winner over those that followed, and one's own car over
// a rival's.
std::vector<CarId> RaceView::cars_in_sight() const {
    std::vector<CarId> order = seen_.cars_by([this](CarId id) {
        return std::tuple{!seen_.car(id).hollow, id == seen_.winner(), own_[id]};
    });
    std::erase_if(order, [this](CarId id) {
        return seen_.is_hidden(id) || seen_.turns() < unseen_until_[id];
    });
    return order;
}

SpriteScene RaceView::scene_on(Canvas& canvas, const Context& context) const {
    return {canvas,
            seen_,
            motion_,
            corner_of_cell(origin_of(seen_, context)),
            own_,
            cars_in_sight(),
            context.shows_effects()};
}

void RaceView::draw_field(Canvas& canvas, const Context& context) const {
    const Backdrop& map = backdrop(context);
    const bool scenic = map.look == Look::scenic;
    const Point origin = origin_of(seen_, context);
    canvas = map.canvas;

    const Cell plain_obstacle = map_cell(Grid<char32_t>{{1, 1}, sign::obstacle}, {}, map.look);
    seen_.field().obstacles.for_each([&](Point cell) {
        const Point at = origin + cell;
        canvas.set(at, scenic ? Cell{map.obstacle, map.obstacle_colour, canvas[at].paper}
                              : plain_obstacle);
    });
    if (!scenic) {
        draw_ground_items(canvas, origin, seen_, map.look);
        view_of_mode(seen_).draw_cells(canvas, origin, seen_);
        if (context.shows_effects()) {
            effects_.draw(canvas, origin);
        }
        return;
    }
    const SpriteScene scene = scene_on(canvas, context);
    if (scene.has_effects) {
        effects_.fade_in_obstacles(canvas, origin);
        skid_marks_.draw(canvas, origin);
        draw_lights(scene);
        draw_trail_sprites(scene);
    }
    view_of_mode(seen_).draw_under_cars(scene);
    draw_road_items(scene);
}

void RaceView::draw_cars(Canvas& canvas, const Context& context) const {
    const Look look = look_in(seen_, context.settings);
    if (look == Look::scenic) {
        const SpriteScene scene = scene_on(canvas, context);
        draw_standing_items(scene);
        if (scene.has_effects) {
            particles_.draw(scene);
        }
        draw_racing_cars(scene);
        view_of_mode(seen_).draw_over_cars(scene);
        draw_airborne_items(scene);
        return;
    }
    const Point origin = origin_of(seen_, context);
    if (const auto flag = seen_.flag()) {
        canvas.set(origin + *flag, flag_cell(look));
    }
    draw_flying_items(canvas, origin, seen_);
    for (const CarId id : cars_in_sight()) {
        draw_car_cell(canvas, origin + seen_.car(id).at, seen_.car(id), id, look);
    }
}

Soundscape RaceView::soundscape(const Settings& settings) const {
    if (settings.theme.look == Look::original) {
        return {};
    }
    Soundscape heard{.tune = tune_};
    for (const CarId id : seen_.cars()) {
        const Car& car = seen_.car(id);
        if (seen_.over() || car.finished_at) {
            continue;
        }
        heard.is_hurried = heard.is_hurried || is_one_point_short(seen_, id);
        const int column = centred_origin(seen_.track().layout.signs.size()).x + car.at.x;
        heard.engines[livery_of(id).voice] =
            Engine{engine_loads_[id], 200 * column / (screen_size.width - 1) - 100, !own_[id]};
    }
    return heard;
}

} // namespace rally86
