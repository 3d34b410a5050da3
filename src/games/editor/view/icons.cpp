#include "games/editor/view/icons.hpp"

#include "screen/widgets/map_view.hpp"

namespace rally86 {

namespace {

/// A picture of six pixels by eight, row after row with a space between.
constexpr Pattern icon_art(std::string_view rows) {
    Pattern pattern;
    for (const Point pixel : Rect{0, 0, cell_size.width, cell_size.height - 2}) {
        if (item(rows, pixel.y * (cell_size.width + 1) + pixel.x) == '#') {
            pattern.set(pixel + Point{0, 1});
        }
    }
    return pattern;
}

constexpr Pattern brush_art = icon_art("....## ....## ...##. ...#.. .##... ####.. ####.. ###...");
constexpr Pattern line_art = icon_art(".....# ....#. ....#. ...#.. ..#... .#.... .#.... #.....");
constexpr Pattern box_art = icon_art("###### #....# #....# #....# #....# #....# #....# ######");
constexpr Pattern fill_art = icon_art("..##.. ..##.. .####. .####. ###### ###### ###### .####.");
constexpr Pattern select_art = icon_art("##..## #....# ...... #....# #....# ...... #....# ##..##");

/// A square bracket whose arms are four pixels long and begin at the column `left`.
Pattern bracket(int left) {
    return Pattern::where([left](Point pixel) {
        const bool on_arm = pixel.y == 0 || pixel.y == cell_size.height - 1;
        return (on_arm ? Range{left, left + 3} : Range{2, 3}).contains(pixel.x);
    });
}

struct CoverIcon {
    Pattern art;
    Colour ink = Colour::text;
};

constexpr EnumMap<Cover, CoverIcon> cover_icons{{{
    {icon_art("...... .#.#.. ..#... ...... ...#.# ....#. #.#... .#...."), Colour::good},
    {icon_art(".##... #..### ...... .##... #..### ...... .##... #..###"), Colour::second},
    {icon_art("...... ...... ..#... ....#. .#.#.. #.#.#. .#.#.# ######"), Colour::flag},
    {icon_art("###.## ###.## ...... #.#### #.#### ...... ###.## ###.##"), Colour::dim},
    {icon_art("..#... #.#.#. .###.. #.#.#. .###.. #.#.#. .###.. ..#..."), Colour::first},
    {icon_art("..##.. .####. .####. ###### ###### ###### ..##.. ..##.."), Colour::good},
    {icon_art("..##.. .####. ###### ###### #....# #.##.# #.##.# ######"), Colour::danger},
    {icon_art("...... ...... ..##.. .####. .###.# ####.# ###### ######"), Colour::dim},
    {icon_art("..##.. ..##.. ...... ###### ..##.. ..##.. .#..#. .#..#."), Colour::obstacle},
}}};

Cell on_panel(Glyph glyph, Colour ink = Colour::text) {
    return {glyph, ink, Colour::panel};
}

Cell digit_icon(int digit) {
    return on_panel(U'0' + static_cast<char32_t>(digit));
}

/// A map sign as a map shows it.
Cell sign_icon(char32_t mark, Look look) {
    return map_cell(Grid<char32_t>{{1, 1}, mark}, {}, look);
}

/// Makes the icon of each kind of pick.
struct IconMaker {
    Toolbox tools;
    Look look = Look::plain;

    Cell operator()(Tool tool) const {
        switch (tool) {
        case Tool::brush: return on_panel(brush_art);
        case Tool::line: return on_panel(line_art);
        case Tool::box: return on_panel(box_art);
        case Tool::fill: return on_panel(fill_art);
        case Tool::select: return on_panel(select_art);
        case Tool::label: return on_panel(U'T');
        case Tool::checkpoint: return on_panel(digit_icon(tools.checkpoint).glyph, Colour::good);
        case Tool::flag_spot: return flag_cell(Look::plain);
        case Tool::finish: return sign_icon(sign::finish, look);
        case Tool::tunnel: return sign_icon(sign::tunnels.front(), look);
        default: return sign_icon(spot_of(tool).value(), look);
        }
    }
    Cell operator()(CellKind kind) const {
        switch (kind) {
        case CellKind::road: return {U'·', Colour::text};
        case CellKind::wall: return {sign::wall, Colour::background, Colour::dim};
        // On a map these are faint, to keep the road calm.
        case CellKind::mud: return on_panel(sign_icon(sign::mud, look).glyph, Colour::first);
        case CellKind::ice:
            return {sign_icon(sign::ice, look).glyph, Colour::background, Colour::second};
        default: return sign_icon(tools.sign_for(kind), look);
        }
    }
    Cell operator()(Decor decor) const {
        return decor.cover ? on_panel(cover_icons[*decor.cover].art, cover_icons[*decor.cover].ink)
                           : on_panel(U'×', Colour::dim);
    }
    Cell operator()(BrushWidth width) const { return digit_icon(width.rows); }
    Cell operator()(CheckpointNumber checkpoint) const { return digit_icon(checkpoint.number); }
    Cell operator()(OneWayArrow arrow) const { return on_panel(arrow_for(arrow.step)); }
};

} // namespace

void draw_icon(Canvas& canvas, Point at, const Pick& pick, const Toolbox& tools, Look look) {
    canvas.set(at, std::visit(IconMaker{tools, look}, pick));
    if (is_picked(tools, pick)) {
        canvas.put(at - Point{1, 0}, bracket(2), {Colour::accent, Colour::panel});
        canvas.put(at + Point{1, 0}, bracket(0), {Colour::accent, Colour::panel});
    }
}

} // namespace rally86
