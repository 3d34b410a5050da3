#include "games/editor/model/drawing.hpp"

#include "core/text.hpp"
#include "track/layout.hpp"

namespace rally86 {

namespace {

constexpr Size new_map_size{screen_size.width, screen_size.height - 4};

void add_dab(CellSet& cells, Point centre, int width) {
    // In half cells, so that an even width has a middle too.
    const Size size{width == 1 ? 1 : width * 5 / 3, width};
    const Rect area{centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
    for (const Point cell : area) {
        const Point offset{(2 * (cell.x - area.x) + 1 - size.width) * size.height,
                           (2 * (cell.y - area.y) + 1 - size.height) * size.width};
        const int radius = size.width * size.height;
        if (dot(offset, offset) <= radius * radius && whole_screen.contains(cell)) {
            cells.insert(cell);
        }
    }
}

CellSet set_of(const std::vector<Point>& cells) {
    CellSet set;
    for (const Point cell : cells) {
        set.insert(cell);
    }
    return set;
}

/// Drops the blanks at the ends of the rows and of the list, so that no decor is no rows.
void trim_decor(std::vector<std::u32string>& decor) {
    for (std::u32string& row : decor) {
        row.erase(row.find_last_not_of(U' ') + 1);
    }
    while (!decor.empty() && decor.back().empty()) {
        decor.pop_back();
    }
}

} // namespace

TrackDraft blank_draft(Game game) {
    TrackDraft draft{.rows = {}, .game = game};
    // Left to the game, the scenery would change as the map is drawn.
    draft.looks.scenery = Scenery::meadow;
    resize(draft, new_map_size);
    if (game == Game::rally) {
        const Rect field = Rect::of(new_map_size).inset(1, 1);
        for (const Point cell : field) {
            put(draft, cell, sign::road);
        }
        put(draft, {field.x, field.bottom() - 1}, sign_of(CarId::first));
        put(draft, {field.right() - 1, field.bottom() - 1}, sign_of(CarId::second));
    }
    return draft;
}

bool is_all_wall(const TrackDraft& draft) {
    return std::ranges::all_of(draft.rows, [](const std::u32string& row) {
        return row.find_first_not_of(sign::wall) == std::u32string::npos;
    });
}

bool is_blank(const TrackDraft& draft) {
    return draft.labels.empty() && draft.looks.decor.empty() &&
           (is_all_wall(draft) || draft.rows == blank_draft(Game::rally).rows);
}

bool fits_the_screen(const TrackDraft& draft) {
    return Range{1, screen_size.width}.contains(draft.size().width) &&
           draft.size().height <= screen_size.height;
}

Rect area_of(const TrackDraft& draft) {
    return Rect::of(draft.size());
}

Point nearest_cell(const TrackDraft& draft, Point place) {
    const Size size = draft.size();
    return {std::clamp(place.x, 0, size.width - 1), std::clamp(place.y, 0, size.height - 1)};
}

char32_t written_at(const TrackDraft& draft, Point cell) {
    return cell_in(draft.rows, cell, sign::wall);
}

void write_at(TrackDraft& draft, Point cell, char32_t written) {
    std::u32string& row = item(draft.rows, cell.y);
    row.resize(std::max(row.size(), static_cast<std::size_t>(cell.x) + 1), sign::wall);
    item(row, cell.x) = written;
}

void set_cover(TrackDraft& draft, Point cell, std::optional<Cover> cover) {
    if (draft.looks.cover_at(cell) == cover) {
        return;
    }
    std::vector<std::u32string>& decor = draft.looks.decor;
    decor.resize(std::max(decor.size(), static_cast<std::size_t>(cell.y) + 1));
    std::u32string& row = item(decor, cell.y);
    row.resize(std::max(row.size(), static_cast<std::size_t>(cell.x) + 1), U' ');
    item(row, cell.x) = cover ? sign_of(*cover) : U' ';
    trim_decor(decor);
}

void put(TrackDraft& draft, Point cell, char32_t mark) {
    if (is_start(mark)) {
        remove_all(draft, mark);
    }
    write_at(draft, cell, mark);
}

void paint_cells(TrackDraft& draft, const CellSet& cells, char32_t mark) {
    const Grid<char32_t> signs = signs_of(draft);
    for (const Point cell : signs.area()) {
        if (cells.contains(cell) && signs[cell] != mark && !is_start(signs[cell])) {
            put(draft, cell, mark);
        }
    }
}

void remove_all(TrackDraft& draft, char32_t mark) {
    for (std::u32string& row : draft.rows) {
        std::ranges::replace_if(
            row, [mark](char32_t written) { return map_sign(written) == mark; }, sign::road);
    }
}

void resize(TrackDraft& draft, Size size) {
    draft.rows.resize(static_cast<std::size_t>(size.height));
    for (std::u32string& row : draft.rows) {
        row.resize(static_cast<std::size_t>(size.width), sign::wall);
    }
}

CellSet line_cells(Point from, Point to, int width) {
    CellSet cells;
    const int length = std::max(distance(from, to), 1);
    const auto share = [length](int span, int step) {
        return (2 * span * step + (span < 0 ? -length : length)) / (2 * length);
    };
    for (int step = 0; step <= length; ++step) {
        add_dab(cells, from + Point{share(to.x - from.x, step), share(to.y - from.y, step)}, width);
    }
    return cells;
}

CellSet box_cells(Point corner, Point opposite, int width) {
    CellSet cells;
    for (const Point between : {Point{corner.x, opposite.y}, Point{opposite.x, corner.y}}) {
        cells = cells | line_cells(corner, between, width) | line_cells(between, opposite, width);
    }
    return cells;
}

CellSet region_cells(const TrackDraft& draft, Point start) {
    return set_of(joined_cells(signs_of(draft), start));
}

CellSet cover_region_cells(const TrackDraft& draft, Point start) {
    Grid<std::pair<bool, std::optional<Cover>>> ground{draft.size()};
    for (const Point cell : ground.area()) {
        ground[cell] = {kind_of(written_at(draft, cell)) == CellKind::wall,
                        draft.looks.cover_at(cell)};
    }
    return set_of(joined_cells(ground, start));
}

CellSet open_run(const TrackDraft& draft, Point cell, Point along) {
    CellSet cells;
    for (const Point step : {along, -along}) {
        for (Point at = cell; !is_solid(written_at(draft, at)); at = at + step) {
            cells.insert(at);
        }
    }
    return cells;
}

CellSet cells_across(const TrackDraft& draft, Point cell) {
    const CellSet vertical = open_run(draft, cell, {0, 1});
    const CellSet horizontal = open_run(draft, cell, {1, 0});
    return vertical.size() <= horizontal.size() ? vertical : horizontal;
}

const Label* label_at(const TrackDraft& draft, Point cell) {
    const auto found = std::ranges::find_if(draft.labels, [cell](const Label& label) {
        return Rect{label.at.x, label.at.y, width_of(label.text), 1}.contains(cell);
    });
    return found != draft.labels.end() ? &*found : nullptr;
}

void set_label(TrackDraft& draft, Point cell, const std::string& text,
               std::string_view language_code) {
    const Label* old = label_at(draft, cell);
    const auto place = old != nullptr ? draft.labels.begin() + (old - draft.labels.data())
                                      : draft.labels.insert(draft.labels.end(), {cell, ""});
    if (text.empty()) {
        draft.labels.erase(place);
        return;
    }
    const bool is_translated = !in_language("", place->translations, language_code).empty();
    (is_translated ? place->translations[std::string{language_code}] : place->text) = text;
}

} // namespace rally86
