#include "games/editor/view/map_marks.hpp"

#include "core/text.hpp"
#include "games/editor/model/drawing.hpp"

namespace rally86 {

namespace {

/// The dashes that a cell has of the outline round an area.
Pattern outline_in(Point cell, Rect area) {
    constexpr int dash_length = 2;
    return Pattern::where([&](Point pixel) {
        const bool on_side = (cell.x == area.x && pixel.x == 0) ||
                             (cell.x == area.right() - 1 && pixel.x == cell_size.width - 1);
        const bool on_end = (cell.y == area.y && pixel.y == 0) ||
                            (cell.y == area.bottom() - 1 && pixel.y == cell_size.height - 1);
        return (on_side && pixel.y % (cell_size.height / 2) != dash_length) ||
               (on_end && pixel.x / dash_length != 1);
    });
}

} // namespace

bool MapMarks::is_bare(Point cell) const {
    return may_lie_under_label(written_at(*draft_, cell)) && label_at(*draft_, cell) == nullptr;
}

void MapMarks::dim_surroundings() const {
    const auto dimmed = [](Paint colour) {
        constexpr int percent_black = 55;
        return Paint{mix(colour.in(default_theme().palette), Rgba{}, percent_black)};
    };
    const Rect map = area_of(*draft_);
    for (const Point at : whole_screen) {
        if (const Cell cell = (*canvas_)[at]; !map.contains(at - origin_)) {
            canvas_->restyle(at, {dimmed(cell.ink), dimmed(cell.paper)});
        }
    }
}

void MapMarks::draw_tool_preview(const CellSet& cells) const {
    for (const Point cell : cells.cells()) {
        const char32_t written = written_at(*draft_, cell);
        if (is_bare(cell)) {
            canvas_->put(origin_ + cell, U'░', {Colour::accent});
        } else if (!may_lie_under_label(written) && !is_start(written)) {
            canvas_->put(origin_ + cell, is_control(written) ? U'?' : written,
                         {Colour::accent, Colour::background});
        }
    }
}

void MapMarks::draw_decor() const {
    for (const Point cell : area_of(*draft_)) {
        const auto cover = draft_->looks.cover_at(cell);
        if (cover && kind_of(written_at(*draft_, cell)) == CellKind::wall) {
            canvas_->put(origin_ + cell, sign_of(*cover), {Colour::dim, Colour::background});
        }
    }
}

void MapMarks::draw_selection(Rect area) const {
    for (const Point cell : area) {
        const Point at = origin_ + cell;
        if (area.inset(1, 1).contains(cell) || !whole_screen.contains(at)) {
            continue;
        }
        const Pattern dashes = outline_in(cell, area);
        const Cell drawn = (*canvas_)[at];
        if (is_bare(cell)) {
            // Scenery without its pattern would be a jumble, so its walls are shown plain.
            const bool plain_wall = drawn.paper.is_exact() && is_solid(written_at(*draft_, cell));
            canvas_->put(at, dashes,
                         plain_wall ? Style{Colour::accent, Colour::frame} : Style{Colour::accent});
        } else {
            // A cell has one ink, so here the dashes take the ink of the glyph they cross.
            canvas_->put(at, Pattern{drawn.glyph.pattern().bits | dashes.bits}, {drawn.ink});
        }
    }
}

void MapMarks::draw_problems(const Problems& problems) const {
    for (const Problem& problem : problems) {
        if (problem.cell) {
            canvas_->restyle(
                origin_ + *problem.cell,
                lit(problem.severity == Severity::error ? Colour::danger : Colour::accent));
        }
    }
}

void MapMarks::draw_crashes(const Survey& survey) const {
    constexpr int most_counted = 9;
    for (const auto& [cell, times] : survey.crashes) {
        const char32_t count = U'0' + static_cast<char32_t>(std::min(times, most_counted));
        canvas_->put(origin_ + cell, times == 1 ? U'×' : count, lit(Colour::danger));
    }
}

void MapMarks::draw_cursor(Point cell) const {
    const char32_t written = written_at(*draft_, cell);
    canvas_->put(origin_ + cell, is_control(written) ? U'?' : written, lit(Colour::text));
}

} // namespace rally86
