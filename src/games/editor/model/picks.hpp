#pragma once

#include "core/message.hpp"
#include "games/editor/model/tools.hpp"

namespace rally86 {

struct BrushWidth {
    int rows = 1;

    friend bool operator==(BrushWidth, BrushWidth) = default;
};

struct CheckpointNumber {
    int number = 1;

    friend bool operator==(CheckpointNumber, CheckpointNumber) = default;
};

struct OneWayArrow {
    Point step;

    friend bool operator==(OneWayArrow, OneWayArrow) = default;
};

/// Anything that the bar or the palette offers.
using Pick = std::variant<Tool, CellKind, Decor, BrushWidth, CheckpointNumber, OneWayArrow>;

/// A pick and its place on screen.
struct PickButton {
    Pick pick;
    Rect area;
};

/// The tools, the cells and the decor, which the bar shows side by side and the palette as columns.
std::array<std::vector<Pick>, 3> pick_groups();

bool is_picked(const Toolbox& tools, const Pick& pick);

/// Picking an ink selects the brush too, unless the tool uses ink already. Picking the one-way cell
/// again turns its arrow.
void take_pick(Toolbox& tools, const Pick& pick);

Message title_of(const Pick& pick);
/// What a pick does, in a sentence or two.
Message note_on(const Pick& pick);

} // namespace rally86
