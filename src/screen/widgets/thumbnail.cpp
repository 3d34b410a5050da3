#include "screen/widgets/thumbnail.hpp"

#include "scenery/tile.hpp"

namespace rally86 {

namespace {

/// A cell of a thumbnail shows two by two of the map's, each as a quarter of its pixels.
constexpr std::array<Point, 4> quarters{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

Point quarter_of(Point pixel) {
    return {pixel.x * 2 / cell_size.width, pixel.y * 2 / cell_size.height};
}

/// How much of a marked cell's colour is its ink, in percent.
int ink_share(char32_t mark) {
    const auto kind = kind_of(mark);
    if (is_solid(mark) || kind == CellKind::finish) {
        return 100;
    }
    // A row of grey arrows would otherwise look like a wall across the road.
    return kind == CellKind::one_way ? 15 : 50;
}

/// The one colour that stands for a cell of the map.
Paint colour_of_quarter(const Cell& cell, char32_t mark, Look look) {
    const CellKind kind = kind_of(mark).value_or(CellKind::road);
    if (look != Look::scenic && is_solid(mark)) {
        return Colour::frame;
    }
    if (kind == CellKind::road || kind == CellKind::wall || kind == CellKind::start) {
        return cell.paper;
    }
    // Only the line and the starts are marked without a scenery.
    if (look != Look::scenic) {
        return kind == CellKind::finish ? cell.ink : Colour::background;
    }
    const Palette& palette = default_theme().palette;
    return mix(cell.paper.in(palette), cell.ink.in(palette), ink_share(mark));
}

/// Four cells of scenery, made half as wide and high.
Cell shrunk(const Canvas& map, Point corner) {
    Tile tile;
    for (const Point pixel : cell_pixels) {
        const Cell& cell = map[corner + quarter_of(pixel)];
        const Point source{pixel.x * 2 % cell_size.width, pixel.y * 2 % cell_size.height};
        const Paint paint = cell.glyph.pattern().has(source) ? cell.ink : cell.paper;
        tile[pixel] = paint.in(default_theme().palette);
    }
    return tile.in_two_colours();
}

/// Four cells as four blocks in two colours. Where road meets wall, that is the difference to keep;
/// elsewhere it is that between the road and what lies on it.
Cell in_blocks(const Canvas& map, const Grid<char32_t>& signs, Point corner, Look look) {
    enum class Level : std::uint8_t { road, marked, solid };
    const auto level_of = [&](Point quarter) {
        const char32_t mark = signs[corner + quarter];
        if (is_solid(mark)) {
            return Level::solid;
        }
        return mark == sign::road ? Level::road : Level::marked;
    };
    const auto colour = [&](Point quarter) {
        return colour_of_quarter(map[corner + quarter], signs[corner + quarter], look);
    };
    const auto [lowest, highest] = std::ranges::minmax(quarters, {}, level_of);
    const Level top = level_of(highest);
    const auto is_top = [&](Point pixel) { return level_of(quarter_of(pixel)) == top; };
    return {Pattern::where(is_top), colour(highest), colour(lowest)};
}

Grid<Cell> thumbnail_of(TrackDraft draft, Look look) {
    draft.labels.clear();
    const Grid<char32_t> own_signs = signs_of(draft);
    const Point origin = centred_origin(own_signs.size());
    Canvas map;
    draw_map(map, origin, draft, own_signs, look, english());
    Grid<char32_t> signs{screen_size};
    for (const Point at : whole_screen) {
        signs[at] = own_signs.value_or(at - origin, sign::wall);
    }

    Grid<Cell> cells{thumbnail_size};
    for (const Point at : cells.area()) {
        const bool all_wall = std::ranges::all_of(
            quarters, [&](Point quarter) { return signs[at * 2 + quarter] == sign::wall; });
        cells[at] = all_wall && look == Look::scenic ? shrunk(map, at * 2)
                                                     : in_blocks(map, signs, at * 2, look);
    }
    return cells;
}

} // namespace

void draw_thumbnail(Canvas& canvas, Rect area, const TrackDraft& draft, Look look) {
    struct Drawn {
        TrackDraft draft;
        Look look;
        Grid<Cell> cells;
    };
    // A menu shows the same one in frame after frame.
    static std::optional<Drawn> last;
    look = look == Look::original ? Look::plain : look_of(draft, look);
    if (!last || last->look != look || last->draft != draft) {
        last = {draft, look, thumbnail_of(draft, look)};
    }
    for (const Point at : last->cells.area()) {
        canvas.set(area.centred(thumbnail_size).corner() + at, last->cells[at]);
    }
}

} // namespace rally86
