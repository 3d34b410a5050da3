#include "games/editor/view/editor_view.hpp"

#include "core/text.hpp"
#include "games/editor/model/tunnel_tool.hpp"
#include "games/editor/view/map_marks.hpp"
#include "games/editor/view/toolbar.hpp"
#include "screen/glyph_check.hpp"
#include "screen/widgets/map_view.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// A line or two of words over the map.
struct Caption {
    Message message;
    Colour ink = Colour::text;
    /// The cell that it is about, which it should not cover.
    std::optional<Point> cell = {};
};

Caption caption_for(const Survey& survey) {
    int crashes = 0;
    for (const auto& [cell, times] : survey.crashes) {
        crashes += times;
    }
    return {Message{crashes == 0 ? "editor.survey.clean" : "editor.survey", survey.difficulty,
                    crashes}};
}

/// The first error, or else the first warning. A map with no road yet is not wrong, only new.
Caption caption_for(const Problems& problems, const TrackDraft& draft) {
    if (is_all_wall(draft)) {
        return {Message{"editor.begin"}};
    }
    const Problem* error = first_error(problems);
    const Problem& problem = error != nullptr ? *error : problems.front();
    return {problem.message, error != nullptr ? Colour::danger : Colour::accent, problem.cell};
}

/// Draws a caption at the bottom of the map, or at the top if it would hide the cursor or its cell.
void draw_caption(Canvas& canvas, const Caption& caption, Point origin, Point cursor,
                  const Context& context) {
    constexpr Rect room = Viewport::room;
    constexpr int most_rows = 3;
    const std::string words = shorten(context.text(caption.message), most_rows * (room.width - 14));
    const int rows = count_of(wrap_text(words, room.width - 2));
    const Rect head{room.x, room.y, room.width, rows};
    const Rect foot{room.x, room.bottom() - rows, room.width, rows};
    const bool covers_its_cell = caption.cell && foot.contains(origin + *caption.cell);
    const bool goes_up =
        foot.contains(origin + cursor) || (covers_its_cell && !head.contains(origin + cursor));
    const Rect area = goes_up ? head : foot;
    canvas.fill(area, Colour::panel);
    canvas.write_lines(area.inset(1, 0), words, {caption.ink}, Align::centre);
}

/// Names and explains, under the bar, what the mouse points at there.
void draw_tip(Canvas& canvas, const Pick& pick, const Context& context) {
    constexpr Rect room = Viewport::room;
    const std::string title = context.text(title_of(pick));
    const std::string note = context.text(note_on(pick));
    const int indent = width_of(title) + 3;
    const int note_width = room.width - indent - 1;
    const int rows = count_of(wrap_text(note, note_width));
    canvas.fill({room.x, room.y, room.width, rows}, Colour::panel);
    canvas.write(Point{room.x + 1, room.y}, title);
    canvas.write_lines({room.x + indent, room.y, note_width, rows}, note, {Colour::dim});
}

/// Points to the rows of a high map that are out of sight.
void draw_scroll_marks(Canvas& canvas, const Viewport& viewport, Size map) {
    constexpr Rect room = Viewport::room;
    if (viewport.hidden_above(map) > 0) {
        canvas.put({room.right() - 1, room.y}, U'▲', {Colour::dim, Colour::panel});
    }
    if (viewport.hidden_below(map) > 0) {
        canvas.put({room.right() - 1, room.bottom() - 1}, U'▼', {Colour::dim, Colour::panel});
    }
}

/// The tool's name, with those of its settings that count.
std::string tool_text(const EditorState& state, const TrackDraft& draft, const Context& context) {
    const Toolbox& tools = state.tools;
    std::string name = context.text(title_of(tools.tool));
    if (tools.uses_ink()) {
        const Message ink = std::visit([](auto each) { return title_of(each); }, tools.ink);
        return fmt::format("{}: {} {}", name, context.text(ink),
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

/// Draws the tool, the map's name, the check's verdict and the cursor's place. `checked` is null
/// while the check is running.
void draw_status_row(Canvas& canvas, const Document& document, const EditorState& state,
                     const CheckedTrack* checked, const Context& context) {
    constexpr int longest_title = 20;
    constexpr int room_for_place = 9;
    constexpr Rect status_row = whole_screen.row(0);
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

} // namespace

void EditorView::draw_picture(Canvas& canvas, Point origin, PictureKey key) const {
    // Scenery depends on where the map lies, so it is drawn in its place in a race, and moved.
    const Point in_race = centred_origin(key.draft.size());
    if (key != picture_key_) {
        draw_plan(picture_, in_race, key.draft, key.track.get(), key.look, key.language);
        if (look_of(key.draft, key.look) == Look::scenic) {
            MapMarks{picture_, key.draft, in_race}.dim_surroundings();
        }
        picture_key_ = std::move(key);
    }
    for (const Point at : whole_screen) {
        canvas.set(at + origin - in_race, picture_[at]);
    }
}

void EditorView::draw(Canvas& canvas, const Document& document, const EditorState& state,
                      const CellSet& marked, const Context& context) const {
    const TrackDraft& draft = document.draft;
    const Point origin = state.viewport.origin(draft.size());
    const Look look = context.settings.theme.look;
    const CheckedTrack* checked = check_.result(draft, context);
    Problems problems = checked != nullptr ? checked->problems : Problems{};
    std::ranges::move(check_glyphs(draft), std::back_inserter(problems));
    const Survey* survey = survey_for(draft);

    draw_picture(
        canvas, origin,
        {draft, checked != nullptr ? checked->track : nullptr, look, context.settings.language});
    const MapMarks marks{canvas, draft, origin};
    if (look_of(draft, look) != Look::scenic && std::holds_alternative<Decor>(state.tools.ink)) {
        marks.draw_decor();
    }
    draw_scroll_marks(canvas, state.viewport, draft.size());
    marks.draw_tool_preview(marked);
    if (const auto& area = state.selection.area()) {
        marks.draw_selection(*area);
    }
    marks.draw_problems(problems);
    if (survey != nullptr) {
        marks.draw_crashes(*survey);
    }
    if (survey != nullptr || !problems.empty()) {
        draw_caption(canvas,
                     survey != nullptr ? caption_for(*survey) : caption_for(problems, draft),
                     origin, state.cursor, context);
    }
    marks.draw_cursor(state.cursor);

    draw_status_row(canvas, document, state, checked, context);
    draw_toolbar(canvas, state.tools, look);
    if (state.hovered) {
        draw_tip(canvas, *state.hovered, context);
    }
}

} // namespace rally86
