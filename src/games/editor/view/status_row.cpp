#include "games/editor/view/status_row.hpp"

#include "core/text.hpp"
#include "games/editor/model/tunnel_tool.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// The tool's name, with those of its settings that count.
std::string tool_text(const EditorState& state, const TrackDraft& draft, const Context& context) {
    const Toolbox& tools = state.tools;
    std::string name = context.text(title_of(tools.tool));
    if (tools.uses_ink()) {
        const Message ink = std::visit([](auto each) { return title_of(each); }, tools.ink);
        return fmt::format("{}: {} {}", name, to_lower(context.text(ink)),
                           tools.drags() ? std::to_string(tools.width) : "");
    }
    if (tools.tool == Tool::checkpoint) {
        return fmt::format("{} {}", name, tools.checkpoint);
    }
    if (const auto letter = tools.tool == Tool::tunnel ? next_tunnel(draft) : std::nullopt) {
        return fmt::format("{} {}", name, encode(*letter));
    }
    if (const auto& area = state.selection.area(); area && tools.tool == Tool::select) {
        return fmt::format("{} {}×{}", name, area->width, area->height);
    }
    return name;
}

} // namespace

void draw_status_row(Canvas& canvas, const Document& document, const EditorState& state,
                     const CheckedTrack* checked, const Context& context) {
    constexpr int longest_title = 20;
    constexpr int room_for_place = 9;
    const Rect row = status_row.inset(1, 0);
    canvas.fill(status_row, Colour::panel);
    canvas.write(row, tool_text(state, document.draft, context), {Colour::accent});

    const std::string title = title_of(document.draft, context.settings.language);
    canvas.write(
        row,
        (document.changed() ? "• " : "") +
            shorten(title.empty() ? context.text("editor.untitled") : title, longest_title),
        {}, Align::centre);
    const Rect verdict_area{row.x, row.y, row.width - room_for_place, 1};
    if (checked == nullptr) {
        canvas.write(verdict_area, context.text("editor.checking"), {Colour::dim}, Align::right);
    } else if (const SharedTrack& track = checked->track) {
        const Message verdict = track->circuit ? Message{"editor.lap", track->circuit->lap_length()}
                                               : Message{"editor.sound_arena"};
        canvas.write(verdict_area, context.text(verdict), {Colour::good}, Align::right);
    }
    canvas.write(row, fmt::format("↓{} →{}", state.cursor.y + 1, state.cursor.x + 1), {Colour::dim},
                 Align::right);
}

} // namespace rally86
