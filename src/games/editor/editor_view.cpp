#include "games/editor/editor_view.hpp"

#include "core/text.hpp"
#include "screen/screen.hpp"
#include "screen/widgets/glyph_check.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

constexpr int message_rows = 2;

/// Shows where a tool will act, without hiding what has just been typed beside the cursor.
void draw_marks(Canvas& canvas, Point corner, const Grid<char32_t>& signs, const CellSet& marked) {
    for (const Point cell : signs.area()) {
        const char32_t mark = signs[cell];
        if (!marked.contains(cell) || is_start(mark)) {
            continue;
        }
        const bool plain = mark == sign::road || mark == sign::wall;
        if (plain) {
            canvas.put(corner + cell, U'░', {Colour::accent});
        } else {
            canvas.restyle(corner + cell, {Colour::accent, Colour::background});
        }
    }
}

} // namespace

Point EditorView::origin(const TrackDraft& draft) {
    const Size size = draft.size();
    const int spare = screen_size.height - size.height;
    return {(screen_size.width - size.width) / 2,
            std::max((spare - message_rows) / 2, std::min(spare, 1))};
}

const Canvas& EditorView::picture(const TrackDraft& draft, const SharedTrack& track, Look look,
                                  Language language) const {
    if (look != look_ || language != language_ || track != track_ || draft != draft_) {
        look_ = look;
        track_ = track;
        draft_ = draft;
        language_ = language;
        draw_plan(picture_, origin(draft), draft, track.get(), look, language);
    }
    return picture_;
}

void EditorView::draw(Canvas& canvas, const Document& document, const Toolbox& tools, Point cursor,
                      const CellSet& marked, const Context& context) const {
    const TrackDraft& draft = document.draft;
    const Point corner = origin(draft);
    const CheckedTrack* checked = check_.result(draft);
    canvas = picture(draft, checked != nullptr ? checked->track : nullptr,
                     look_of(context.settings.theme), context.settings.language);
    draw_marks(canvas, corner, signs_of(draft), marked);
    Problems problems = checked != nullptr ? checked->problems : Problems{};
    std::ranges::move(check_glyphs(draft), std::back_inserter(problems));
    for (const Problem& problem : problems) {
        if (problem.cell) {
            canvas.restyle(
                corner + *problem.cell,
                lit(problem.severity == Severity::error ? Colour::danger : Colour::accent));
        }
    }
    if (!problems.empty()) {
        const Problem* error = first_error(problems);
        draw_problem(canvas, error != nullptr ? *error : problems.front(), corner + cursor,
                     context);
    }
    if (row_is_free(0, draft, cursor)) {
        draw_status(canvas, document, tools, cursor, checked, context);
    }

    // The cursor shows the character that the file has there.
    const std::u32string& row = item(draft.rows, cursor.y);
    const char32_t written = cursor.x < count_of(row) ? item(row, cursor.x) : sign::wall;
    canvas.put(corner + cursor, is_control(written) ? U'?' : written, lit(Colour::text));
}

void EditorView::draw_status(Canvas& canvas, const Document& document, const Toolbox& tools,
                             Point cursor, const CheckedTrack* checked, const Context& context) {
    const Rect row = whole_screen.row(0).inset(1, 0);
    canvas.fill(whole_screen.row(0), Colour::panel);
    std::string tool = context.text(message_for("tool", tools.tool));
    if (tools.drags() || tools.tool == Tool::fill) {
        tool += ": " + context.text(message_for("editor.ink", tools.ink));
    }
    if (tools.drags() || tools.tool == Tool::checkpoint) {
        tool += fmt::format(" {}", tools.drags() ? tools.width : tools.checkpoint);
    }
    canvas.write(row, tool, {Colour::accent});

    const std::string title = title_of(document.draft, context.settings.language);
    canvas.write(row,
                 (document.changed() ? "• " : "") +
                     shorten(title.empty() ? context.text("editor.untitled") : title, 20),
                 {}, Align::centre);
    const Rect verdict_area{row.x, 0, row.width - 9, 1};
    if (checked == nullptr) {
        canvas.write(verdict_area, context.text("editor.checking"), {Colour::dim}, Align::right);
    } else if (const SharedTrack& track = checked->track) {
        const Message verdict = track->circuit ? Message{"editor.lap", track->circuit->lap_length()}
                                               : Message{"editor.sound_arena"};
        canvas.write(verdict_area, context.text(verdict), {Colour::good}, Align::right);
    }
    canvas.write(row, fmt::format("↓{} →{}", cursor.y + 1, cursor.x + 1), {Colour::dim},
                 Align::right);
}

void EditorView::draw_problem(Canvas& canvas, const Problem& problem, Point cursor,
                              const Context& context) const {
    const int low = bottom_row.y - message_rows;
    const Rect area{0,
                    cursor.y >= low || (problem.cell && origin(draft_).y + problem.cell->y >= low &&
                                        cursor.y > message_rows)
                        ? 1
                        : low,
                    screen_size.width, message_rows};
    canvas.fill(area, Colour::panel);
    // A map with no road yet is not wrong, only new.
    if (std::ranges::none_of(draft_.rows, [](const std::u32string& row) {
            return row.find_first_not_of(sign::wall) != std::u32string::npos;
        })) {
        canvas.write_lines(area.inset(1, 0), context.text("editor.begin"), {}, Align::centre);
        return;
    }
    const bool error = problem.severity == Severity::error;
    canvas.write_lines(area.inset(1, 0),
                       shorten(context.text(problem.message), 2 * (area.width - 8)),
                       {error ? Colour::danger : Colour::accent}, Align::centre);
}

} // namespace rally86
