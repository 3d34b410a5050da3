#include "track/generate/brushes.hpp"

namespace rally86 {

std::vector<std::u32string> solid_rows() {
    return {generated_size.height, std::u32string(generated_size.width, sign::wall)};
}

CellSet cells_in(Rect block) {
    return CellSet::where(block, [](Point cell) { return generated_inside.contains(cell); });
}

CellSet oval_in(Rect block) {
    // In half cells from the middle, so that an even size is as symmetrical as an odd one.
    const int width = block.width;
    const int height = block.height;
    const auto is_in_oval = [&](Point cell) {
        const int across = (2 * (cell.x - block.x) + 1 - width) * height;
        const int down = (2 * (cell.y - block.y) + 1 - height) * width;
        return generated_inside.contains(cell) &&
               across * across + down * down <= width * width * height * height;
    };
    return without_notches(CellSet::where(block, is_in_oval));
}

CellSet grown_by(CellSet cells, int moves) {
    for (; moves > 0; --moves) {
        cells = cells.grown();
    }
    return cells;
}

CellSet without_notches(CellSet cells) {
    for (CellSet before; before != cells;) {
        before = cells;
        for (const Point cell : before.cells()) {
            const auto pinched = [&](Point step) {
                return !before.contains(cell + step) && !before.contains(cell - step);
            };
            if (pinched({1, 0}) || pinched({0, 1})) {
                cells.erase(cell);
            }
        }
    }
    return cells;
}

void paint(TrackDraft& draft, const CellSet& cells, char32_t mark) {
    cells.for_each([&](Point cell) { item(item(draft.rows, cell.y), cell.x) = mark; });
}

void paint(TrackDraft& draft, const CellSet& cells, Cover cover) {
    std::vector<std::u32string>& decor = draft.looks.decor;
    decor.resize(draft.rows.size(), std::u32string(generated_size.width, sign::road));
    cells.for_each([&](Point cell) { item(item(decor, cell.y), cell.x) = sign_of(cover); });
}

} // namespace rally86
