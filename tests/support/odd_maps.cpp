#include "support/odd_maps.hpp"

#include "core/grid.hpp"
#include "track/layout.hpp"

namespace rally86 {

namespace {

using Signs = Grid<char32_t>;

Point cell_in(Rect area, Random& random) {
    return {area.x + random.below(area.width), area.y + random.below(area.height)};
}

void fill_area(Signs& signs, Rect area, char32_t mark) {
    for (const Point cell : area) {
        signs[cell] = mark;
    }
}

/// Some road cell, of which every map has plenty.
Point road_cell(const Signs& signs, Random& random) {
    Point cell = cell_in(signs.area(), random);
    while (signs[cell] != U' ') {
        cell = cell_in(signs.area(), random);
    }
    return cell;
}

/// Marks up to `length` road cells in a row or a column.
void draw_run(Signs& signs, char32_t mark, int length, Random& random) {
    const Point step = random.pick(straight_steps);
    Point cell = road_cell(signs, random);
    for (; length > 0 && signs.value_or(cell, U'X') == U' '; --length) {
        signs[cell] = mark;
        cell = cell + step;
    }
}

/// A field with islands to drive round, and litter. Some have no outer wall.
Signs odd_field(Random& random) {
    Signs signs{{random.within({14, 30}), random.within({9, 14})}, U'X'};
    const Rect field = random.chance(75) ? signs.area().inset(1, 1) : signs.area();
    fill_area(signs, field, U' ');
    for (int islands = random.within({1, 3}); islands > 0; --islands) {
        const Size size{random.within({2, field.width / 3}), random.within({1, field.height - 4})};
        const Point corner = cell_in({field.x + 1, field.y + 1, field.width - size.width - 1,
                                      field.height - size.height - 1},
                                     random);
        fill_area(signs, {corner.x, corner.y, size.width, size.height}, U'X');
    }
    for (int litter = random.below(field.width); litter > 0; --litter) {
        const char32_t mark = random.pick(std::u32string_view{U"+*#x"});
        signs[cell_in(field, random)] = mark;
    }
    return signs;
}

void add_starts(Signs& signs, Random& random) {
    const Point first = road_cell(signs, random);
    signs[first] = U'$';
    const Point beside = first + random.pick(all_steps);
    const bool together = random.chance(60) && signs.value_or(beside, U'X') == U' ';
    signs[together ? beside : road_cell(signs, random)] = U'Ж';
}

} // namespace

TrackDraft odd_map(Seed seed, Game game) {
    Random random{Random{seed}.next()};
    Signs signs = odd_field(random);
    draw_run(signs, U':', random.within({1, 5}), random);
    char32_t digit = U'0';
    for (int checkpoints = random.below(5); checkpoints > 0; --checkpoints) {
        digit += random.chance(15) ? 2U : 1U;
        draw_run(signs, digit, random.within({1, 5}), random);
    }
    add_starts(signs, random);

    TrackDraft draft{.rows = {},
                     .game = game,
                     .direction = random.pick(all_of<Direction>()),
                     .obstacles = random.below(25),
                     .obstacles_per_flag = random.below(7)};
    for (int y = 0; y < signs.size().height; ++y) {
        const int cut = random.chance(10) ? random.within({1, 3}) : 0;
        const auto row = signs.values().begin() + std::ptrdiff_t{y} * signs.size().width;
        draft.rows.emplace_back(row, row + signs.size().width - cut);
    }
    return draft;
}

TrackDraft with_features(TrackDraft draft, Seed seed) {
    Random random{~seed};
    Signs signs = signs_of(draft);
    for (int patches = random.within({2, 10}); patches > 0; --patches) {
        const char32_t mark = random.pick(std::u32string_view{U"~~___!!=<>^v?F"});
        draw_run(signs, mark, random.within({1, 5}), random);
    }
    for (int mouths = random.chance(50) ? 2 : 0; mouths > 0; --mouths) {
        draw_run(signs, U'A', 1, random);
    }
    for (int y = 0; y < signs.size().height; ++y) {
        const auto row = signs.values().begin() + std::ptrdiff_t{y} * signs.size().width;
        item(draft.rows, y).assign(row, row + signs.size().width);
    }
    return draft;
}

} // namespace rally86
