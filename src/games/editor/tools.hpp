#pragma once

#include "games/editor/drawing.hpp"

namespace rally86 {

enum class Tool : std::uint8_t {
    brush,
    line,
    box,
    fill,
    first_start,
    second_start,
    finish,
    checkpoint,
    label
};
constexpr auto names_of(Tool /*tag*/) {
    return names("brush", "line", "box", "fill", "first_start", "second_start", "finish",
                 "checkpoint", "label");
}

/// What the drawing tools lay down.
enum class Ink : std::uint8_t { road, wall, obstacle, wreck, finish };
constexpr auto names_of(Ink /*tag*/) {
    return names("road", "wall", "obstacle", "wreck", "finish");
}

constexpr char32_t sign_of(Ink ink) {
    return EnumMap<Ink, char32_t>{
        {sign::road, sign::wall, sign::obstacle, sign::wreck, sign::finish}}[ink];
}

inline constexpr Range checkpoint_numbers{1, 9};

struct Toolbox {
    Tool tool = Tool::brush;
    Ink ink = Ink::road;
    int width = 4;
    int checkpoint = 1;

    /// True for a tool that goes from one cell to another.
    bool drags() const { return tool <= Tool::box; }

    friend bool operator==(Toolbox, Toolbox) = default;
};

/// The cells that a tool would change when used from one cell to another.
CellSet cells_under(const Toolbox& tools, const TrackDraft& draft, Point from, Point to);

/// Uses any tool but the label, which needs a text. A checkpoint that is placed moves the number
/// on, and one that is chosen again is removed.
void use_tool(Toolbox& tools, TrackDraft& draft, Point from, Point to);

} // namespace rally86
