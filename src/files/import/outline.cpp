#include "files/import/outline.hpp"

namespace rally86 {

namespace {

/// Open cells that are joined by their sides.
struct OpenArea {
    CellSet cells;
    bool has_marks = false;
    bool reaches_edge = false;
};

bool is_on_edge(const Grid<char32_t>& signs, Point cell) {
    return !signs.area().inset(1, 1).contains(cell);
}

std::vector<OpenArea> open_areas_of(const Grid<char32_t>& signs) {
    Grid<char> open{signs.size()};
    for (const Point cell : signs.area()) {
        open[cell] = is_solid(signs[cell]) ? 0 : 1;
    }
    std::vector<OpenArea> areas;
    for (const Point start : signs.area()) {
        if (open[start] == 0) {
            continue;
        }
        OpenArea& area = areas.emplace_back();
        for (const Point cell : joined_cells(open, start)) {
            open[cell] = 0;
            area.cells.insert(cell);
            area.has_marks = area.has_marks || is_start(signs[cell]) || signs[cell] == sign::finish;
            area.reaches_edge = area.reaches_edge || is_on_edge(signs, cell);
        }
    }
    return areas;
}

/// The solid cells, by whether they are joined to the map's edge.
struct Solids {
    CellSet rim;
    CellSet islands;
};

Solids solids_of(const Grid<char32_t>& signs) {
    const CellSet all =
        CellSet::where(signs.area(), [&](Point cell) { return is_solid(signs[cell]); });
    CellSet rim =
        all & CellSet::where(signs.area(), [&](Point cell) { return is_on_edge(signs, cell); });
    rim.spread_over(all);
    return {rim, all - rim};
}

} // namespace

void fill_with_wall(Grid<char32_t>& signs, const CellSet& cells) {
    cells.for_each([&signs](Point cell) { signs[cell] = sign::wall; });
}

bool fill_outside(Grid<char32_t>& signs) {
    CellSet outside;
    CellSet inside;
    bool marked = false;
    for (const OpenArea& area : open_areas_of(signs)) {
        CellSet& side = area.reaches_edge && !area.has_marks ? outside : inside;
        side = side | area.cells;
        marked = marked || area.has_marks;
    }
    // With no marks to go by, a mere speck that is walled in is not taken for the road.
    constexpr int most_paper_per_road = 10;
    const bool has_road = marked || inside.size() * most_paper_per_road > outside.size();
    if (has_road) {
        fill_with_wall(signs, outside);
    }
    return has_road;
}

bool has_strokes_or_words_outside(const Grid<char32_t>& signs) {
    for (const OpenArea& area : open_areas_of(signs)) {
        const auto is_no_cell = [&](Point cell) {
            const bool is_stroke = signs[cell] == sign::ice || signs[cell] == sign::ramp;
            return area.has_marks ? is_stroke && is_on_edge(signs, cell)
                                  : signs[cell] != sign::road;
        };
        if (area.reaches_edge && std::ranges::any_of(area.cells.cells(), is_no_cell)) {
            return true;
        }
    }
    return false;
}

void fill_infields(Grid<char32_t>& signs) {
    const CellSet beside_rim = solids_of(signs).rim.grown();
    for (const OpenArea& area : open_areas_of(signs)) {
        if (!area.has_marks && !area.reaches_edge && (area.cells & beside_rim).empty()) {
            fill_with_wall(signs, area.cells);
        }
    }
}

void seal_slants(Grid<char32_t>& signs, const CellSet& strokes) {
    const auto is_wall = [&signs](Point cell) { return signs.value_or(cell, 0) == sign::wall; };
    for (const Point upper : signs.area()) {
        for (const int side : {-1, 1}) {
            const Point lower = upper + Point{side, 1};
            if (!is_wall(upper) || !is_wall(lower) ||
                !(strokes.contains(upper) || strokes.contains(lower))) {
                continue;
            }
            char32_t& below = signs[{upper.x, lower.y}];
            char32_t& beside = signs[{lower.x, upper.y}];
            if (is_solid(below) || is_solid(beside)) {
                continue;
            }
            if (below == sign::road) {
                below = sign::wall;
            } else if (beside == sign::road) {
                beside = sign::wall;
            }
        }
    }
}

bool has_walled_road(const Grid<char32_t>& signs) {
    constexpr int least_road = 8;
    return contains(signs.values(), sign::wall) &&
           std::ranges::count(signs.values(), sign::road) >= least_road;
}

Game likely_game(const Grid<char32_t>& signs) {
    return solids_of(signs).islands.empty() ? Game::rally : Game::track;
}

std::vector<std::u32string> rows_from(const Grid<char32_t>& signs) {
    std::vector<std::u32string> rows(static_cast<std::size_t>(signs.size().height));
    for (const Point cell : signs.area()) {
        item(rows, cell.y) += signs[cell];
    }
    return rows;
}

} // namespace rally86
