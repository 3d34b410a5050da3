#include "games/editor/tools.hpp"

#include "track/layout.hpp"

namespace rally86 {

CellSet cells_under(const Toolbox& tools, const TrackDraft& draft, Point from, Point to) {
    switch (tools.tool) {
    case Tool::brush:
    case Tool::line: return line_cells(from, to, tools.width);
    case Tool::box: return box_cells(from, to, tools.width);
    case Tool::finish:
    case Tool::checkpoint: return cells_across(draft, to);
    default: return CellSet{to};
    }
}

void use_tool(Toolbox& tools, TrackDraft& draft, Point from, Point to) {
    const CellSet cells = cells_under(tools, draft, from, to);
    const char32_t there = signs_of(draft)[to];
    if (tools.drags() || tools.tool == Tool::fill) {
        paint(draft, tools.drags() ? cells : region_cells(draft, to), sign_of(tools.ink));
    } else if (tools.tool == Tool::first_start || tools.tool == Tool::second_start) {
        put(draft, to, sign_of(tools.tool == Tool::first_start ? CarId::first : CarId::second));
    } else if (tools.tool == Tool::finish && !cells.empty()) {
        remove_all(draft, sign::finish);
        paint(draft, cells, sign::finish);
    } else if (tools.tool == Tool::checkpoint && is_checkpoint(there)) {
        remove_all(draft, there);
        tools.checkpoint = static_cast<int>(there - U'0');
    } else if (tools.tool == Tool::checkpoint && !cells.empty()) {
        paint(draft, cells, U'0' + static_cast<char32_t>(tools.checkpoint));
        tools.checkpoint = checkpoint_numbers.clamp(tools.checkpoint + 1);
    }
}

} // namespace rally86
