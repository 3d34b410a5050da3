#include "screen/widgets/map_view.hpp"

#include "core/text.hpp"
#include "race/default_arena.hpp"
#include "screen/livery.hpp"
#include "ui/picture.hpp"

namespace rally86 {

namespace {

bool is_wall(const Grid<char32_t>& signs, Point cell) {
    return signs.value_or(cell, sign::wall) == sign::wall;
}

CarId car_with_sign(char32_t mark) {
    return *std::ranges::find(all_cars, mark, [](CarId car) { return sign_of(car); });
}

/// A wall has a kerb along each side that faces the road, and a dim `X` if it is next to any.
Cell wall_cell(const Grid<char32_t>& signs, Point cell) {
    Pattern kerb;
    for (const Point step : all_steps) {
        if (is_wall(signs, cell + step)) {
            continue;
        }
        const auto [width, height] = cell_size;
        for (const Point pixel : Rect{step.x > 0 ? width - 1 : 0, step.y > 0 ? height - 1 : 0,
                                      step.x == 0 ? width : 1, step.y == 0 ? height : 1}) {
            kerb.set(pixel);
        }
    }
    if (kerb.bits != 0) {
        return {kerb, Colour::kerb, Colour::wall};
    }
    return {signs.contains(cell) ? U'X' : U' ', Colour::wall, Colour::ground};
}

} // namespace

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
    default: return {mark, Colour::dim};
    case CellKind::start: return car_cell(car_with_sign(mark), look);
    }
    return {};
}

void draw_map(Canvas& canvas, Point origin, Grid<char32_t> signs, const CellSet& line,
              const std::vector<Label>& labels, Look look) {
    for (const Point cell : line.cells()) {
        signs[cell] = signs[cell] == sign::road ? sign::finish : signs[cell];
    }
    for (const Point at : whole_screen) {
        canvas.set(at, map_cell(signs, at - origin, look));
    }
    for (const Label& label : labels) {
        Point cell = label.at;
        for (const char32_t letter :
             decode(printable(shorten(label.text, screen_size.width + 1)))) {
            if (signs.contains(cell) && may_lie_under_label(signs[cell])) {
                // A kerb's own colour is too light to read on.
                canvas.put(origin + cell, letter,
                           {Colour::dim, look != Look::original && is_solid(signs[cell])
                                             ? Colour::ground
                                             : Colour::background});
            }
            ++cell.x;
        }
    }
}

void draw_plan(Canvas& canvas, Point origin, const TrackDraft& draft, const Track* track, Look look,
               Language /*language*/) {
    const bool circuit = track != nullptr && track->circuit;
    draw_map(canvas, origin, signs_of(draft), circuit ? track->circuit->course.line : CellSet{},
             draft.labels, look);
    if (circuit) {
        draw_route(canvas, origin, track->circuit->shortest_lap);
    }
}

char32_t arrow_for(Point step) {
    return item(std::u32string_view{U"↖↑↗←·→↙↓↘"}, (step.y + 1) * 3 + step.x + 1);
}

void draw_route(Canvas& canvas, Point origin, const Route& route) {
    constexpr int arrow_spacing = 8;
    for (int index = 0; index + 1 < count_of(route); ++index) {
        const Point at = origin + item(route, index);
        if (canvas[at] == Cell{}) {
            const bool arrow = index % arrow_spacing == 2;
            canvas.put(at, arrow ? arrow_for(item(route, index + 1) - item(route, index)) : U'·',
                       {Colour::good});
        }
    }
}

void draw_thumbnail(Canvas& canvas, Rect area, const TrackDraft& draft, Look look) {
    const Grid<char32_t> signs = signs_of(draft);
    const Rect place = area.centred({(signs.size().width + 1) / 2, (signs.size().height + 1) / 2});
    constexpr Size block{cell_size.width / 2, cell_size.height / 2};
    Picture solid{place.size()};
    for (const Point cell : Rect{0, 0, 2 * place.width, 2 * place.height}) {
        if (is_solid(signs.value_or(cell, sign::wall))) {
            solid.fill({cell.x * block.width, cell.y * block.height, block.width, block.height});
        }
    }
    solid.stamp(canvas, place.corner(), {Colour::frame, Colour::background});

    // A cell holds four of the map's, so the cars go last, and side by side if they share one.
    std::optional<Point> taken;
    for (const char32_t mark : {sign::finish, sign_of(CarId::first), sign_of(CarId::second)}) {
        for (const Point cell : signs.area()) {
            Point at = place.corner() + Point{cell.x / 2, cell.y / 2};
            if (signs[cell] == mark) {
                if (at == taken) {
                    at.y += at.y + 1 < area.bottom() ? 1 : -1;
                }
                canvas.set(at, map_cell(signs, cell, look == Look::original ? Look::plain : look));
                taken = mark == sign::finish ? taken : at;
            }
        }
    }
}

void draw_sample(Canvas& canvas, Rect area, std::vector<std::u32string> rows, Look look) {
    const Grid<char32_t> signs = signs_of({std::move(rows)});
    for (const Point cell : signs.area()) {
        const Cell drawn =
            map_sign(signs[cell]) ? map_cell(signs, cell, look) : Cell{signs[cell], Colour::dim};
        canvas.set(area.corner() + cell, signs[cell] == U'⚑' ? flag_cell(look) : drawn);
    }
}

std::string title_of(const TrackDraft& draft, Language language) {
    return printable(shorten(in_language(draft.name, draft.name_translations, name_of(language)),
                             screen_size.width));
}

} // namespace rally86
