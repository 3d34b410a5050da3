#include "games/editor/model/tunnel_tool.hpp"

#include "games/editor/model/drawing.hpp"

namespace rally86 {

namespace {

/// Anything wider is an open field.
constexpr int widest_road = 12;

/// The cells of all of a letter's mouths.
CellSet cells_with(const TrackDraft& draft, char32_t letter) {
    CellSet cells;
    for (const Point cell : area_of(draft)) {
        if (map_sign(written_at(draft, cell)) == letter) {
            cells.insert(cell);
        }
    }
    return cells;
}

/// The run of open cells in which a mouth goes: across a road, or along the wall of a field.
CellSet room_for_mouth(const TrackDraft& draft, Point cell) {
    const CellSet across = cells_across(draft, cell);
    if (across.size() <= widest_road) {
        return across;
    }
    const CellSet vertical = open_run(draft, cell, {0, 1});
    const bool at_its_end =
        !vertical.contains(cell + Point{0, 1}) || !vertical.contains(cell - Point{0, 1});
    return at_its_end ? open_run(draft, cell, {1, 0}) : vertical;
}

} // namespace

std::optional<char32_t> next_tunnel(const TrackDraft& draft) {
    std::optional<char32_t> first_free;
    for (const char32_t letter : sign::tunnels) {
        const CellSet cells = cells_with(draft, letter);
        if (cells.empty()) {
            first_free = first_free.value_or(letter);
        } else if (cells == region_cells(draft, cells.nth(0))) {
            return letter;
        }
    }
    return first_free;
}

CellSet mouth_cells(const TrackDraft& draft, Point cell, int width) {
    if (kind_of(written_at(draft, cell)) == CellKind::tunnel) {
        return region_cells(draft, cell);
    }
    const auto letter = next_tunnel(draft);
    if (!letter) {
        return {};
    }
    std::vector<Point> room = room_for_mouth(draft, cell).cells();
    const int first_length = cells_with(draft, *letter).size();
    const int own_length = count_of(room) <= widest_road ? count_of(room) : width;
    const int length = std::min(first_length > 0 ? first_length : own_length, count_of(room));
    std::ranges::sort(room, {},
                      [cell](Point other) { return std::pair{distance(cell, other), other}; });
    CellSet mouth;
    for (int index = 0; index < length; ++index) {
        mouth.insert(item(room, index));
    }
    return mouth;
}

void place_mouth(TrackDraft& draft, Point cell, int width) {
    const bool removes = kind_of(written_at(draft, cell)) == CellKind::tunnel;
    paint_cells(draft, mouth_cells(draft, cell, width),
                removes ? sign::road : next_tunnel(draft).value_or(sign::road));
}

} // namespace rally86
