#include "games/editor/model/tools.hpp"

#include "games/editor/model/tunnel_tool.hpp"

namespace rally86 {

namespace {

/// True for mud, ice and the other cells that change how a car moves.
bool is_surface(char32_t mark) {
    const CellType* type = type_of(mark);
    return type != nullptr && type->surface > Surface::solid;
}

/// Decor goes only on walls, and a surface only on the road, so neither can spoil the road's edge.
bool accepts_ink(char32_t written, const Ink& ink) {
    const CellKind* kind = std::get_if<CellKind>(&ink);
    if (kind == nullptr) {
        return kind_of(written) == CellKind::wall;
    }
    return !is_surface(sign_of(*kind)) || kind_of(written) == CellKind::road ||
           (is_surface(written) && kind_of(written) != CellKind::tunnel);
}

/// Those of `cells` that are on the map and accept the ink.
CellSet cells_taking(const Toolbox& tools, const TrackDraft& draft, const CellSet& cells) {
    CellSet found;
    cells.for_each([&](Point cell) {
        if (area_of(draft).contains(cell) && accepts_ink(written_at(draft, cell), tools.ink)) {
            found.insert(cell);
        }
    });
    return found;
}

void lay_ink(const Toolbox& tools, TrackDraft& draft, const CellSet& cells, Use use) {
    if (const Decor* decor = std::get_if<Decor>(&tools.ink)) {
        cells.for_each([&](Point cell) {
            set_cover(draft, cell, use == Use::draw ? decor->cover : std::nullopt);
        });
        return;
    }
    const char32_t mark = tools.sign_for(std::get<CellKind>(tools.ink));
    const char32_t erased = is_surface(mark) ? sign::road : sign::wall;
    paint_cells(draft, cells, use == Use::draw ? mark : erased);
}

void place_checkpoint(Toolbox& tools, TrackDraft& draft, Point cell) {
    if (const char32_t there = written_at(draft, cell); is_checkpoint(there)) {
        remove_all(draft, there);
        tools.checkpoint = static_cast<int>(there - U'0');
    } else if (!is_solid(there)) {
        paint_cells(draft, cells_across(draft, cell),
                    U'0' + static_cast<char32_t>(tools.checkpoint));
        tools.checkpoint = checkpoint_numbers.clamp(tools.checkpoint + 1);
    }
}

} // namespace

std::optional<char32_t> spot_of(Tool tool) {
    switch (tool) {
    case Tool::first_start: return sign_of(CarId::first);
    case Tool::second_start: return sign_of(CarId::second);
    case Tool::third_start: return sign_of(CarId::third);
    case Tool::fourth_start: return sign_of(CarId::fourth);
    case Tool::crate: return sign::crate;
    case Tool::flag_spot: return sign::flag_spot;
    default: return std::nullopt;
    }
}

CellSet cells_under(const Toolbox& tools, const TrackDraft& draft, Point from, Point to) {
    switch (tools.tool) {
    case Tool::brush:
    case Tool::line: return cells_taking(tools, draft, line_cells(from, to, tools.width));
    case Tool::box: return cells_taking(tools, draft, box_cells(from, to, tools.width));
    case Tool::finish:
    case Tool::checkpoint: return cells_across(draft, to);
    case Tool::tunnel: return mouth_cells(draft, to, tools.width);
    default: return CellSet{to};
    }
}

void use_tool(Toolbox& tools, TrackDraft& draft, Point from, Point to, Use use) {
    const CellSet cells = cells_under(tools, draft, from, to);
    if (tools.drags()) {
        lay_ink(tools, draft, cells, use);
    } else if (tools.tool == Tool::fill) {
        const bool decor = std::holds_alternative<Decor>(tools.ink);
        const CellSet region = decor ? cover_region_cells(draft, to) : region_cells(draft, to);
        lay_ink(tools, draft, cells_taking(tools, draft, region), use);
    } else if (const auto spot = spot_of(tools.tool)) {
        const bool needed = tools.tool == Tool::first_start || tools.tool == Tool::second_start;
        const bool again = map_sign(written_at(draft, to)) == spot;
        put(draft, to, again && !needed ? sign::road : *spot);
    } else if (tools.tool == Tool::finish && !cells.empty()) {
        remove_all(draft, sign::finish);
        paint_cells(draft, cells, sign::finish);
    } else if (tools.tool == Tool::checkpoint) {
        place_checkpoint(tools, draft, to);
    } else if (tools.tool == Tool::tunnel) {
        place_mouth(draft, to, tools.width);
    }
}

} // namespace rally86
