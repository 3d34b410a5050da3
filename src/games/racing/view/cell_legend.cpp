#include "games/racing/view/cell_legend.hpp"

#include "core/text.hpp"
#include "screen/screen.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

namespace {

constexpr int swatch_width = 2;

/// The first type of each such kind that the map has.
std::vector<CellType> features_in(const TrackDraft& draft) {
    const Grid<char32_t> signs = signs_of(draft);
    std::vector<CellType> found;
    for (const CellType& type : cell_types) {
        const bool acts = type.surface != Surface::open && type.surface != Surface::solid;
        const bool listed = !found.empty() && found.back().kind == type.kind;
        if (acts && !listed && contains(signs.values(), type.signs.front())) {
            found.push_back(type);
        }
    }
    return found;
}

/// Draws a few cells of a type and then its name, and gives the place after that.
Point draw_named_swatch(Canvas& canvas, Point at, const CellType& type, const TrackDraft& draft,
                        const Context& context) {
    const Look look = look_of(draft, context.settings.theme.look);
    const Grid<char32_t> swatch{{swatch_width, 1}, type.signs.front()};
    for (const Point cell : swatch.area()) {
        canvas.set(at + cell, map_cell(swatch, cell, look));
    }
    return canvas.write(at + Point{swatch_width + 1, 0},
                        context.text(message_for("cell", type.kind)));
}

} // namespace

void draw_cell_names(Canvas& canvas, Rect row, const TrackDraft& draft, const Context& context) {
    const std::vector<CellType> types = features_in(draft);
    int width = 0;
    for (const CellType& type : types) {
        width += swatch_width + 1 + width_of(context.text(message_for("cell", type.kind)));
    }
    constexpr int roomy_gap = 3;
    const int gaps = count_of(types) - 1;
    const int gap = width + gaps * roomy_gap <= row.width ? roomy_gap : 1;
    Point at = row.centred({width + gaps * gap, 1}).corner();
    for (const CellType& type : types) {
        at = draw_named_swatch(canvas, at, type, draft, context) + Point{gap, 0};
    }
}

void draw_cell_legend(Canvas& canvas, const TrackDraft& draft, const Context& context) {
    constexpr int name_width = 20;
    constexpr int width = 56;
    const std::vector<CellType> types = features_in(draft);
    if (types.empty()) {
        return;
    }
    const int height = count_of(types) + 2;
    const Rect panel{(screen_size.width - width) / 2, bottom_row.y - height, width, height};
    canvas.panel(panel);
    Point at = panel.inset(2, 1).corner();
    for (const CellType& type : types) {
        draw_named_swatch(canvas, at, type, draft, context);
        canvas.write(Rect{at.x + name_width, at.y, width - name_width - 4, 1},
                     context.text("cell." + std::string{name_of(type.kind)} + ".help"),
                     {Colour::dim});
        ++at.y;
    }
}

} // namespace rally86
