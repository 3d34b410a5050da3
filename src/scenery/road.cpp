#include "scenery/road.hpp"

#include "track/cells/cell_set.hpp"

namespace rally86 {

namespace {

// These mean the same in every scenery, so they look the same.
constexpr Style mud_style{Rgba{0x7A, 0x55, 0x2C}, Rgba{0x48, 0x2E, 0x16}};
constexpr Style ice_style{Rgba{0x6C, 0xA4, 0xB4}, Rgba{0x2C, 0x56, 0x68}};
constexpr Style dash_style{Rgba{0x70, 0x68, 0xC8}, Rgba{0x2C, 0x24, 0x58}};
constexpr Style ramp_style{Rgba{0xB4, 0x64, 0x30}, Rgba{0x48, 0x20, 0x14}};
constexpr Style post_style{Rgba{0xE0, 0xFF, 0xF0}, Rgba{0x14, 0x6C, 0x4C}};
constexpr Rgba crate_colour{0xB4, 0x88, 0x50};
constexpr Rgba beam_colour{0x3D, 0xD6, 0xA0};
constexpr Rgba arrow_colour{0xB0, 0xC4, 0xE8};
constexpr Rgba spot_colour{0xF0, 0xE4, 0x42};
constexpr Rgba mouth_colour{0x05, 0x04, 0x0A};
constexpr std::array<Rgba, sign::tunnels.size()> tunnel_colours{
    {{0xB0, 0x84, 0xF0}, {0x8C, 0xC0, 0x48}, {0xE0, 0x74, 0x5C}, {0x70, 0x94, 0xF0}}};

/// How many cells in a row, going from one by a step, are the same as it.
int run_from(const Grid<char32_t>& signs, Point cell, Point step) {
    int length = 0;
    while (signs.value_or(cell + step * (length + 1), 0) == signs[cell]) {
        ++length;
    }
    return length;
}

bool is_middle_of_run(const Grid<char32_t>& signs, Point cell) {
    return std::ranges::all_of(std::array{Point{1, 0}, Point{0, 1}}, [&](Point step) {
        return Range{0, 1}.contains(run_from(signs, cell, step) - run_from(signs, cell, -step));
    });
}

bool lies_in_row(const Grid<char32_t>& signs, Point cell) {
    const auto length = [&](Point step) {
        return run_from(signs, cell, step) + run_from(signs, cell, -step);
    };
    return length({1, 0}) > length({0, 1});
}

Pattern mark(std::string_view name) {
    return tile_art_named(name).pattern();
}

Rgba road_colour(const Site& site, Point cell, const Design& design) {
    if (site.is_circuit) {
        return design.tints[Tint::road];
    }
    const int block = cell.x / design.floor_block.width + cell.y / design.floor_block.height;
    return mix(design.tints[Tint::floor], design.tints[Tint::shadow], block % 2 * 16);
}

} // namespace

Glyph feature_glyph(const Grid<char32_t>& signs, Point cell) {
    const CellType& type = *type_of(signs[cell]);
    const std::string name{name_of(type.kind)};
    switch (type.kind) {
    case CellKind::mud:
    case CellKind::ice: return mark(name + std::to_string(Noise{0}.random_at(cell).within({1, 3})));
    case CellKind::one_way: return mark(encode(type.signs));
    case CellKind::tunnel: return is_middle_of_run(signs, cell) ? Glyph{signs[cell]} : mark(name);
    default: return mark(name);
    }
}

Cell feature_cell(const Grid<char32_t>& signs, Point cell, Rgba road) {
    const auto in_style = [&](Style style) {
        return Cell{feature_glyph(signs, cell), style.ink, style.paper.value_or(road)};
    };
    switch (type_of(signs[cell])->surface) {
    case Surface::mud: return in_style(mud_style);
    case Surface::ice: return in_style(ice_style);
    case Surface::dash: return in_style(dash_style);
    case Surface::ramp: return in_style(ramp_style);
    case Surface::one_way:
        return in_style({mix(road, arrow_colour, 52), mix(road, arrow_colour, 5)});
    case Surface::tunnel: {
        const Rgba colour = tunnel_colours.at(sign::tunnels.find(signs[cell]));
        return in_style(
            {mix(mouth_colour, colour, is_middle_of_run(signs, cell) ? 100 : 80), mouth_colour});
    }
    default: return in_style({mix(road, spot_colour, 22)});
    }
}

Cell road_cell(const Site& site, Point cell, const Design& design) {
    const Rgba road = road_colour(site, cell, design);
    switch (kind_of(site.signs[cell]).value_or(CellKind::road)) {
    case CellKind::road:
    case CellKind::wall:
    case CellKind::start: return {.paper = road};
    case CellKind::obstacle: return {design.obstacle, design.tints[Tint::obstacle], road};
    case CellKind::wreck: return {mark("wreck"), design.tints[Tint::obstacle], road};
    case CellKind::finish: return {U'▚', mix(road, {0xFF, 0xFF, 0xFF}, 72), road};
    case CellKind::checkpoint:
        return {mark(lies_in_row(site.signs, cell) ? "beam-" : "beam|"), mix(road, beam_colour, 45),
                mix(road, beam_colour, 6)};
    case CellKind::crate: return {mark("crate"), crate_colour, road};
    default: return feature_cell(site.signs, cell, road);
    }
}

void draw_gate_posts(Canvas& canvas, const Site& site) {
    CellSet seen;
    for (const Point first : whole_screen) {
        const char32_t digit = site.signs[first];
        if (!is_checkpoint(digit) || seen.contains(first)) {
            continue;
        }
        CellSet same;
        for (const Point cell : whole_screen) {
            if (site.signs[cell] == digit) {
                same.insert(cell);
            }
        }
        CellSet gate{first};
        gate.spread_over(same);
        seen = seen | gate;

        const Point along = lies_in_row(site.signs, first) ? Point{1, 0} : Point{0, 1};
        const std::vector<Point> cells = gate.cells();
        bool shown = false;
        for (const Point post : {cells.front() - along, cells.back() + along}) {
            // The top and bottom rows lie under the scores.
            if (site.is_wall(post) && whole_screen.inset(0, 1).contains(post)) {
                canvas.put(post, digit, post_style);
                shown = true;
            }
        }
        if (!shown) {
            canvas.put(item(cells, count_of(cells) / 2), digit, {beam_colour});
        }
    }
}

} // namespace rally86
