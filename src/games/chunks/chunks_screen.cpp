#include "games/chunks/chunks_screen.hpp"

#include "screen/options/pause.hpp"
#include "screen/widgets/dialog.hpp"
#include "ui/picture.hpp"

namespace rally86 {

RecordTable chunks_table() {
    return {"chunks", Best::highest};
}

ChunksScreen::ChunksScreen(Context& context, Seed board_number)
    : Screen(context, {.tune = false, .seating = Seating::solo}),
      history_(new_chunks_game(board_number)) {}

HistoryStepper ChunksScreen::stepper() {
    return [this](HistoryStep step) {
        view_.start_motion({});
        const bool taken = history_.go(step);
        ranked_ = ranked_ && !taken;
        return taken;
    };
}

Shortcuts ChunksScreen::shortcuts() {
    Shortcuts table;
    if (history_.now().over()) {
        table.push_back({confirm_keys(), "keys.done", [this] { finish(); }});
    } else {
        add_arrows(table, Axes::both, "keys.move",
                   [this](Point step) { cursor_ = wrap(cursor_ + step, chunks_size); });
        table.push_back({confirm_keys(), "keys.remove", [this] { choose(); }});
    }
    add_undo_keys(table, context(), stepper());
    table.push_back({{Key::e}, "keys.leave", [this] { ask_to_leave(); }});
    table.push_back({game_menu_keys(), "keys.menu", [this] { open_menu(); }});
    return table;
}

void ChunksScreen::choose() {
    ChunksGame game = history_.now();
    if (group_at(game.board, cursor_).empty()) {
        context().play(Cue::refuse);
        return;
    }
    std::vector<TileMove> moves = game.choose(cursor_);
    view_.start_motion(context().shows_effects() ? std::move(moves) : std::vector<TileMove>{});
    context().play(game.level > history_.now().level ? Cue::win : Cue::flag);
    history_.push(std::move(game));
    if (history_.now().over()) {
        context().play(Cue::lose);
        enter_score();
    }
}

void ChunksScreen::point(const MouseSignal& mouse) {
    const bool click = mouse.action == MouseAction::left_down;
    if (click && history_.now().over()) {
        finish();
    } else if (ChunksView::area.contains(mouse.cell)) {
        const Point inside = mouse.cell - ChunksView::area.corner();
        cursor_ = {inside.x / ChunksView::tile_cells.width,
                   inside.y / ChunksView::tile_cells.height};
        if (click) {
            choose();
        }
    }
}

void ChunksScreen::open_menu() {
    MenuItems own;
    add_undo_items(own, context(), stepper());
    open_pause(context(), *this, std::move(own),
               keyed_item("pause.leave_game", Key::e, [this] { ask_to_leave(); }));
}

void ChunksScreen::ask_to_leave() {
    confirm(context(), Message{"chunks.leave"}, "pause.leave_game", [this] { finish(); });
}

void ChunksScreen::enter_score() {
    if (const int score = history_.now().score; ranked_ && score > entered_score_) {
        entered_score_ = score;
        record_ = enter_record(context(), chunks_table(), Seat::first, score, record_);
    }
}

void ChunksScreen::finish() {
    enter_score();
    if (record_) {
        sign_record(context(), *record_, [this] { close(); });
    } else {
        close();
    }
}

void ChunksScreen::draw(Canvas& canvas) const {
    const ChunksGame& game = history_.now();
    const std::vector<Point> group = group_at(game.board, cursor_);
    draw_page(canvas, text("chunks.heading", game.level));
    const Rect top = whole_screen.row(0).inset(1, 0);
    canvas.write(top, text("chunks.score", game.score));
    canvas.write(top, text("chunks.board", game.board_number), {Colour::dim}, Align::right);
    view_.draw(canvas, game.board, group, cursor_);

    const Rect below = ChunksView::area.row(ChunksView::area.height + 2);
    const auto gone = std::ranges::count(game.board.values(), ChunksTile::none);
    canvas.write(below, text("chunks.left", count_of(game.board.values()) - gone), {Colour::dim});
    if (!group.empty() && !view_.moving()) {
        canvas.write(below, text("chunks.group", group.size(), worth_of(count_of(group))),
                     {Colour::accent}, Align::centre);
    }
    canvas.write(below, ranked_ ? "" : text("game.unranked"), {Colour::dim}, Align::right);
    if (game.over() && !view_.moving()) {
        draw_banner(canvas, text("chunks.over"), text("chunks.score", game.score));
    }
}

} // namespace rally86
