#include "screen/widgets/map_view.hpp"

#include "core/text.hpp"
#include "race/setup/default_arena.hpp"
#include "scenery/dress.hpp"
#include "scenery/road.hpp"
#include "scenery/walls.hpp"
#include "screen/car_sprite.hpp"
#include "screen/livery.hpp"
#include "screen/shipped_texts.hpp"

namespace rally86 {

namespace {

CarId car_with_sign(char32_t mark) {
    return *std::ranges::find(all_cars, mark, [](CarId car) { return sign_of(car); });
}

/// A wall has a kerb along each side that faces the road, and a dim `X` if it is next to any.
Cell wall_cell(const Grid<char32_t>& signs, Point cell) {
    if (const Pattern kerb = rim_of(signs, cell, 1); kerb.bits != 0) {
        return {kerb, Colour::kerb, Colour::wall};
    }
    return {signs.contains(cell) ? U'X' : U' ', Colour::wall, Colour::ground};
}

/// The letters of the labels that hide nothing, at their places on the screen, and 0 elsewhere.
Grid<char32_t> letters_of(const std::vector<Label>& labels, const Grid<char32_t>& signs,
                          Point origin, const Language& language) {
    Grid<char32_t> letters{screen_size};
    for (const Label& label : labels) {
        const std::string text = translate(label.text, label.translations, language);
        Point cell = label.at;
        for (const char32_t letter : decode(printable(shorten(text, screen_size.width + 1)))) {
            if (signs.contains(cell) && may_lie_under_label(signs[cell]) &&
                letters.contains(origin + cell)) {
                letters[origin + cell] = letter;
            }
            ++cell.x;
        }
    }
    return letters;
}

/// Marks a lap on the bare road, with an arrow every few cells.
void draw_route(Canvas& canvas, Point origin, const Route& route) {
    constexpr int arrow_spacing = 8;
    for (int index = 0; index + 1 < count_of(route); ++index) {
        const Point at = origin + item(route, index);
        if (whole_screen.contains(at) && is_bare_road(canvas[at])) {
            const Point step = item(route, index + 1) - item(route, index);
            const bool arrow = index % arrow_spacing == 2 && distance(step, {}) == 1;
            canvas.put(at, arrow ? arrow_for(step) : U'·', {Colour::good});
        }
    }
}

/// Turns a map's starts into road, and returns a car for each.
std::vector<CarSprite> take_cars_off(Grid<char32_t>& signs, Point origin) {
    std::vector<CarSprite> cars;
    for (const Point cell : signs.area()) {
        if (kind_of(signs[cell]) == CellKind::start) {
            cars.push_back({car_with_sign(signs[cell]), middle_of_cell(origin + cell)});
            signs[cell] = sign::road;
        }
    }
    return cars;
}

} // namespace

Look look_of(const TrackDraft& draft, Look wanted) {
    return wanted == Look::scenic && draft.looks.scenery == Scenery::plain ? Look::plain : wanted;
}

Point map_origin(Size size, Look look) {
    if (look == Look::original && size == classic_field.size()) {
        return classic_field.corner();
    }
    return centred_origin(size);
}

Cell car_cell(CarId id, Look look) {
    return look == Look::original ? Cell{sign_of(id), colour_of(id)}
                                  : Cell{sign_of(id), Colour::background, colour_of(id)};
}

Cell flag_cell(Look look) {
    return look == Look::original ? Cell{U'█', Colour::flag} : Cell{U'⚑', Colour::flag};
}

Cell map_cell(const Grid<char32_t>& signs, Point cell, Look look) {
    const bool dressed = look != Look::original;
    const char32_t mark = signs.value_or(cell, sign::wall);
    const auto kind = kind_of(mark);
    if (!kind) {
        return {is_control(mark) ? U'?' : mark, Colour::danger};
    }
    const auto feature = [&](Style style) {
        if (look == Look::scenic) {
            return feature_cell(signs, cell, default_theme().palette[Colour::background]);
        }
        return Cell{dressed ? feature_glyph(signs, cell) : mark, style.ink,
                    style.paper.value_or(Colour::background)};
    };
    switch (*kind) {
    case CellKind::road: break;
    case CellKind::wall:
        return dressed ? wall_cell(signs, cell) : Cell{signs.contains(cell) ? mark : U' '};
    case CellKind::obstacle:
    case CellKind::wreck:
        return {mark, Colour::obstacle, dressed ? Colour::wall : Colour::background};
    case CellKind::finish: return {dressed ? U'▚' : mark, Colour::text};
    case CellKind::checkpoint: return {mark, Colour::good};
    case CellKind::crate: return {dressed ? U'⍰' : mark, Colour::good};
    case CellKind::flag_spot: return feature({Colour::frame});
    case CellKind::mud: return feature({Colour::first_trail});
    case CellKind::ice: return feature({Colour::second, Colour::panel});
    case CellKind::dash: return feature({Colour::good});
    case CellKind::ramp: return feature({Colour::danger});
    case CellKind::one_way: return feature({Colour::dim});
    case CellKind::tunnel: return feature({Colour::text});
    case CellKind::start: return car_cell(car_with_sign(mark), look);
    }
    return {};
}

Grid<char32_t> with_line(Grid<char32_t> signs, const CellSet& line) {
    line.for_each(
        [&](Point cell) { signs[cell] = signs[cell] == sign::road ? sign::finish : signs[cell]; });
    return signs;
}

void draw_map(Canvas& canvas, Point origin, const TrackDraft& draft, const Grid<char32_t>& signs,
              Look look, const Language& language) {
    const Grid<char32_t> letters = letters_of(draft.labels, signs, origin, language);
    const bool scenic = look_of(draft, look) == Look::scenic;
    if (scenic) {
        Site site = site_of(draft, signs, origin);
        site.letters = letters;
        canvas = dress(site, scenery_of(draft), draft.looks);
    }
    for (const Point at : whole_screen) {
        const char32_t mark = signs.value_or(at - origin, sign::wall);
        // The scenery leaves out the cars, and characters that mean nothing.
        if (scenic && kind_of(mark).value_or(CellKind::start) != CellKind::start) {
            continue;
        }
        canvas.set(at, map_cell(signs, at - origin, look));
        if (letters[at] != 0) {
            // A kerb's own colour is too light to read on.
            const bool on_kerb = look != Look::original && is_solid(mark);
            canvas.put(at, letters[at],
                       {Colour::dim, on_kerb ? Colour::ground : Colour::background});
        }
    }
}

void draw_plan(Canvas& canvas, Point origin, const TrackDraft& draft, const Track* track, Look look,
               const Language& language) {
    const bool circuit = track != nullptr && track->circuit;
    draw_map(canvas, origin, draft,
             with_line(signs_of(draft), circuit ? track->circuit->course.line : CellSet{}), look,
             language);
    if (circuit) {
        draw_route(canvas, origin, track->circuit->shortest_lap);
    }
}

void draw_preview(Canvas& canvas, const Track& track, Look look, const Language& language) {
    const Point origin = map_origin(track.layout.signs.size(), look);
    Grid<char32_t> signs =
        with_line(signs_of(track.draft), track.circuit ? track.circuit->course.line : CellSet{});
    std::vector<CarSprite> cars;
    if (look_of(track.draft, look) == Look::scenic) {
        cars = take_cars_off(signs, origin);
    }
    draw_map(canvas, origin, track.draft, signs, look, language);
    if (track.circuit) {
        draw_route(canvas, origin, track.circuit->shortest_lap);
    }
    for (CarSprite& car : cars) {
        const LapProgress lap = track.circuit ? track.circuit->at_start() : LapProgress{};
        car.heading = way_to_face(track, cell_of_pixel(car.pixel) - origin, lap);
    }
    draw_car_sprites(canvas, cars);
}

char32_t arrow_for(Point step) {
    return item(std::u32string_view{U"↖↑↗←·→↙↓↘"}, (step.y + 1) * 3 + step.x + 1);
}

void draw_lone_car(Canvas& canvas, Point cell, CarId car, Look look) {
    if (look == Look::scenic) {
        draw_car_sprites(canvas, std::array{CarSprite{car, middle_of_cell(cell)}});
    } else {
        canvas.set(cell, car_cell(car, look));
    }
}

void draw_sample(Canvas& canvas, Rect area, const std::vector<std::u32string>& rows, Look look) {
    TrackDraft draft{.rows = rows, .looks = {.scenery = Scenery::meadow}};
    for (std::u32string& row : draft.rows) {
        std::ranges::replace_if(row, [](char32_t mark) { return !map_sign(mark); }, sign::road);
    }
    const bool has_sprites = look == Look::scenic;
    Grid<char32_t> signs = signs_of(draft);
    const std::vector<CarSprite> cars =
        has_sprites ? take_cars_off(signs, area.corner()) : std::vector<CarSprite>{};
    Canvas map;
    draw_map(map, area.corner(), draft, signs, look, english());
    for (const Point cell : signs.area()) {
        const Point at = area.corner() + cell;
        canvas.set(at, map[at]);
        if (const char32_t mark = item(item(rows, cell.y), cell.x);
            mark != U'⚑' && !map_sign(mark)) {
            canvas.put(at, mark, {mark == U'▒' ? Colour::danger : Colour::dim});
        }
    }
    for (const Point cell : signs.area()) {
        if (item(item(rows, cell.y), cell.x) != U'⚑') {
            continue;
        }
        if (const Point at = area.corner() + cell; has_sprites) {
            canvas.add(Sprite::of(bitmap_named("flag_1"), middle_of_cell(at), Colour::flag));
        } else {
            canvas.set(at, flag_cell(look));
        }
    }
    draw_car_sprites(canvas, cars);
}

std::string title_of(const TrackDraft& draft, const Language& language) {
    return printable(
        shorten(translate(draft.name, draft.name_translations, language), screen_size.width));
}

} // namespace rally86
