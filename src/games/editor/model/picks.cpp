#include "games/editor/model/picks.hpp"

#include "ui/strings.hpp"

namespace rally86 {

namespace {

// Each kind of pick has its own overload of `set_in` and of `words_for`.

void set_in(Toolbox& tools, Tool tool) {
    tools.tool = tool;
}
void set_in(Toolbox& tools, const Ink& ink) {
    tools.ink = ink;
}
void set_in(Toolbox& tools, BrushWidth width) {
    tools.width = width.rows;
}
void set_in(Toolbox& tools, CheckpointNumber checkpoint) {
    tools.checkpoint = checkpoint.number;
}
void set_in(Toolbox& tools, OneWayArrow arrow) {
    tools.arrow = arrow.step;
}

struct PickWords {
    Message title;
    Message note;
};

PickWords words_for(Tool tool) {
    return {message_for("tool", tool), message_for("tool.note", tool)};
}
PickWords words_for(CellKind kind) {
    return {message_for("cell", kind), message_for("ink.note", kind)};
}
PickWords words_for(Decor decor) {
    return decor.cover ? PickWords{message_for("cover", *decor.cover), Message{"ink.note.decor"}}
                       : PickWords{Message{"cover.none"}, Message{"ink.note.no_decor"}};
}
PickWords words_for(BrushWidth /*width*/) {
    return {Message{"editor.width"}, Message{"editor.width.note"}};
}
PickWords words_for(CheckpointNumber /*checkpoint*/) {
    return {Message{"editor.checkpoint"}, Message{"editor.checkpoint.note"}};
}
PickWords words_for(OneWayArrow /*arrow*/) {
    return {Message{"editor.arrow"}, Message{"editor.arrow.note"}};
}

Toolbox with_pick(Toolbox tools, const Pick& pick) {
    std::visit([&tools](auto each) { set_in(tools, each); }, pick);
    return tools;
}

} // namespace

std::array<std::vector<Pick>, 3> pick_groups() {
    constexpr auto tools = all_of<Tool>();
    std::vector<Pick> decor;
    for (const Cover cover : all_of<Cover>()) {
        decor.emplace_back(Decor{cover});
    }
    decor.emplace_back(Decor{});
    return {std::vector<Pick>(tools.begin(), tools.end()),
            std::vector<Pick>(cell_inks.begin(), cell_inks.end()), decor};
}

bool is_picked(const Toolbox& tools, const Pick& pick) {
    return with_pick(tools, pick) == tools;
}

void take_pick(Toolbox& tools, const Pick& pick) {
    if (pick == Pick{CellKind::one_way} && is_picked(tools, pick) && tools.uses_ink()) {
        tools.arrow = next_in(straight_steps, tools.arrow, 1);
    }
    tools = with_pick(tools, pick);
    const bool is_ink =
        std::holds_alternative<CellKind>(pick) || std::holds_alternative<Decor>(pick);
    if (is_ink && !tools.uses_ink()) {
        tools.tool = Tool::brush;
    }
}

Message title_of(const Pick& pick) {
    return std::visit([](auto each) { return words_for(each).title; }, pick);
}

Message note_on(const Pick& pick) {
    return std::visit([](auto each) { return words_for(each).note; }, pick);
}

} // namespace rally86
