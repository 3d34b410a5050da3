#pragma once

#include "games/editor/model/drawing.hpp"

#include <variant>

namespace rally86 {

/// In the palette's order. The first ten have its digits.
enum class Tool : std::uint8_t {
    brush,
    line,
    box,
    fill,
    first_start,
    second_start,
    finish,
    checkpoint,
    label,
    select,
    third_start,
    fourth_start,
    tunnel,
    crate,
    flag_spot
};
template <>
inline constexpr auto names_of<Tool> =
    names("brush", "line", "box", "fill", "first_start", "second_start", "finish", "checkpoint",
          "label", "select", "third_start", "fourth_start", "tunnel", "crate", "flag_spot");

/// An ink that covers walls. Without a cover, it leaves them to the scenery again.
struct Decor {
    std::optional<Cover> cover = {};

    friend bool operator==(Decor, Decor) = default;
};

/// What the drawing tools lay down.
using Ink = std::variant<CellKind, Decor>;

inline constexpr std::array cell_inks{
    CellKind::road, CellKind::wall, CellKind::obstacle, CellKind::wreck, CellKind::finish,
    CellKind::mud,  CellKind::ice,  CellKind::dash,     CellKind::ramp,  CellKind::one_way};

inline constexpr Range checkpoint_numbers{1, 9};

struct Toolbox {
    Tool tool = Tool::brush;
    Ink ink = CellKind::road;
    int width = 4;
    int checkpoint = 1;
    /// The way that one-way cells will point.
    Point arrow{1, 0};

    /// True for a tool that draws from one cell to another.
    bool drags() const { return tool <= Tool::box; }
    bool uses_ink() const { return tool <= Tool::fill; }
    char32_t sign_for(CellKind kind) const {
        return kind == CellKind::one_way ? one_way_sign(arrow) : sign_of(kind);
    }

    bool operator==(const Toolbox&) const = default;
};

/// What a tool is used for. The right mouse button erases: it takes decor off a wall, and mud and
/// the like off the road, and with any other ink it draws walls.
enum class Use : std::uint8_t { draw, erase };

/// The sign that a tool puts on a single cell, if it is such a tool.
std::optional<char32_t> spot_of(Tool tool);

/// The cells that a tool would change when used from one cell to another.
CellSet cells_under(const Toolbox& tools, const TrackDraft& draft, Point from, Point to);

/// Uses any tool but the label and the selection. A checkpoint that is placed moves the number on.
/// A mark that a map can do without is removed by choosing it again.
void use_tool(Toolbox& tools, TrackDraft& draft, Point from, Point to, Use use = Use::draw);

} // namespace rally86
