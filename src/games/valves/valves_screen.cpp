#include "games/valves/valves_screen.hpp"

#include "core/text.hpp"
#include "screen/options/pause.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

ValvesScreen::ValvesScreen(Context& context, const Launch& launch)
    : Screen(context, {.tune = false, .seating = Seating::solo}) {
    constexpr int first_side = 4;
    if (launch.load) {
        try {
            begin(parse_dos_save(read_file(*launch.load, mebibyte)), false);
        } catch (const Failure& failure) {
            throw Failure{"place.file", shown(*launch.load), failure.message()};
        }
    } else if (const auto games = saved_valves_games(context.store); !games.empty()) {
        own_save_ = games.front().game.id;
        resume(games.front());
        if (games.size() > 1) {
            context.notify("valves.more_saves", games.size() - 1);
        }
    } else {
        begin(random_valves(first_side, context.random), true);
    }
}

void ValvesScreen::resume(SavedValves saved) {
    history_ = History{std::move(saved.position)};
    game_ = saved.game;
    view_.show(board());
    cursor_ = {};
    hint_.reset();
    record_.reset();
    read_tally();
}

void ValvesScreen::begin(const ValveBoard& fresh, bool ranked) {
    const std::vector<SavedValves> games = saved_valves_games(context().store);
    int id = static_cast<int>(context().fresh_seed());
    while (std::ranges::any_of(games, [id](const auto& saved) { return saved.game.id == id; })) {
        ++id;
    }
    resume({{fresh}, {.id = id, .par = count_of(valves_solution(fresh)), .ranked = ranked}});
}

void ValvesScreen::read_tally() {
    tally_ = load_valves_tally(context().store, side());
    const std::vector<Record> records = load_records(context().store, valves_table(side()));
    best_ = records.empty() ? std::nullopt : std::optional{records.front()};
}

void ValvesScreen::deal(int new_side) {
    const auto action = [this, new_side] {
        begin(random_valves(new_side, context().random), true);
    };
    if (history_.now().moves > 0 && !is_solved(board())) {
        confirm(context(), Message{"valves.give_up"}, "valves.new", action);
    } else {
        action();
    }
}

HistoryStepper ValvesScreen::stepper() {
    return [this](HistoryStep step) {
        const bool taken = !is_solved(board()) && history_.go(step);
        view_.show(board());
        hint_.reset();
        return taken;
    };
}

Shortcuts ValvesScreen::shortcuts() {
    Shortcuts table;
    std::vector<Chord> turn_keys = confirm_keys();
    turn_keys.emplace_back(Key::insert);
    if (is_solved(board())) {
        table.push_back({turn_keys, "keys.go_on", [this] { deal(side()); }});
    } else {
        add_arrows(table, Axes::both, "keys.move",
                   [this](Point step) { cursor_ = wrap(cursor_ + step, {side(), side()}); });
        table.push_back({turn_keys, "keys.turn", [this] { turn(); }});
        table.push_back({{Key::h, Key::gamepad_west}, "keys.hint", [this] { give_hint(); }});
    }
    add_undo_keys(table, context(), stepper());
    table.push_back({{Key::f2}, "keys.save", [this] { save(); }, Listed::in_help});
    table.push_back({{Key::f3}, "keys.load", [this] { load(); }, Listed::in_help});
    table.push_back({{Key::f4}, "keys.new_board", [this] { deal(side()); }, Listed::in_help});
    table.push_back({{Key::f10}, "keys.leave", [this] { close(); }, Listed::in_help});
    table.push_back({game_menu_keys(), "keys.menu", [this] { open_menu(); }});
    return table;
}

void ValvesScreen::open_menu() {
    const auto choose_size = [this] {
        MenuItems sizes;
        for (const int each : valve_sizes) {
            sizes.push_back({Message{"valves.size", each}, [this, each] { deal(each); }});
        }
        const auto dialog =
            std::make_shared<Dialog>(context(), Message{"valves.new"}, numbered(std::move(sizes)));
        dialog->select(static_cast<int>(
            std::ranges::count_if(valve_sizes, [this](int each) { return each < side(); })));
        context().open(dialog);
    };
    MenuItems own{keyed_item("valves.new", Key::f4, [this] { deal(side()); }),
                  {Message{"valves.other_size"}, choose_size},
                  keyed_item("valves.hint", Key::h, [this] { give_hint(); }),
                  keyed_item("editor.save", Key::f2, [this] { save(); }),
                  keyed_item("valves.load", Key::f3, [this] { load(); })};
    if (record_) {
        own.push_back({Message{"result.sign"}, [this, &record = *record_] {
                           sign_record(context(), record, [this] { read_tally(); });
                       }});
    }
    add_undo_items(own, context(), stepper());
    open_pause(context(), *this, std::move(own),
               keyed_item("pause.leave_game", Key::f10, [this] { close(); }));
}

void ValvesScreen::turn() {
    ValvesPosition next = history_.now();
    turn_valve(next.board, cursor_);
    ++next.moves;
    history_.push(std::move(next));
    view_.show(board(), context().shows_effects() ? std::optional{cursor_} : std::nullopt);
    hint_.reset();
    context().play(is_solved(board()) ? Cue::win : Cue::checkpoint);
    if (is_solved(board())) {
        record_win();
    }
}

void ValvesScreen::record_win() {
    remove_saved_valves(context().store, game_.id);
    add_to_valves_tally(context().store, side(), game_);
    record_ = game_.ranked ? enter_record(context(), valves_table(side()), Seat::first, game_.time)
                           : std::nullopt;
    read_tally();
}

void ValvesScreen::give_hint() {
    if (const std::vector<Point> solution = valves_solution(board()); !solution.empty()) {
        hint_ = cursor_ = solution.front();
        game_.ranked = false;
        context().play(Cue::choose);
    }
}

bool ValvesScreen::store_game(std::optional<int> replaced) {
    if (is_solved(board()) || !save_valves(context().store, {history_.now(), game_}, replaced)) {
        return false;
    }
    own_save_ = game_.id;
    return true;
}

void ValvesScreen::keep_game_in_progress() {
    if (history_.now().moves > 0) {
        store_game(std::nullopt);
    }
}

void ValvesScreen::save() {
    if (store_game(own_save_)) {
        context().notify("valves.saved");
    }
}

void ValvesScreen::load() {
    constexpr std::size_t most_listed = 20;
    const std::vector<SavedValves> games = saved_valves_games(context().store);
    if (games.empty()) {
        context().notify("valves.no_save");
        return;
    }
    if (games.size() == 1) {
        load_game(games.front());
        return;
    }
    MenuItems choices;
    for (const SavedValves& saved : std::span{games}.first(std::min(games.size(), most_listed))) {
        choices.push_back(
            {Message{"valves.saved_game", saved.position.board.size().width, saved.position.moves,
                     time_text(saved.game.time, Precision::seconds)},
             [this, saved] { load_game(saved); }});
    }
    open<Dialog>(Message{"valves.load"}, numbered(std::move(choices)));
}

void ValvesScreen::load_game(SavedValves saved) {
    if (saved.game.id == game_.id) {
        saved.game = game_; // Going back takes back neither a hint nor the time.
    } else {
        keep_game_in_progress();
    }
    own_save_ = saved.game.id;
    resume(std::move(saved));
    context().notify("valves.loaded");
}

void ValvesScreen::point(const MouseSignal& mouse) {
    if (ValvesView::area.contains(mouse.cell)) {
        cursor_ = view_.valve_at(mouse.cell);
        if (mouse.action == MouseAction::left_down) {
            is_solved(board()) ? deal(side()) : turn();
        }
    }
}

void ValvesScreen::update(const Input& /*input*/) {
    constexpr Ticks longest = 100 * 60 * 60 * ticks_per_second;
    view_.tick();
    game_.time = std::min(game_.time + (is_solved(board()) ? 0 : 1), longest);
}

void ValvesScreen::draw_figures(Canvas& canvas) const {
    const auto add = [&](int row, std::string_view label, const std::string& figure) {
        canvas.write(Rect{56, row, 18, 1}, text(label), {Colour::dim});
        canvas.write(Rect{56, row, 18, 1}, figure, {}, Align::right);
    };
    canvas.panel({54, 2, 22, 13}, text("valves.this_game"));
    add(4, "valves.moves", std::to_string(history_.now().moves));
    add(6, "valves.par", std::to_string(game_.par));
    add(8, "valves.time", time_text(game_.time, Precision::seconds));
    add(10, "valves.upright", std::to_string(std::ranges::count(board().values(), Valve::upright)));
    canvas.write(Rect{56, 12, 18, 1}, game_.ranked ? "" : text("game.unranked"), {Colour::accent},
                 Align::centre);

    canvas.panel({54, 15, 22, 13}, text("valves.size", side()));
    add(17, "valves.best", best_ ? time_text(best_->value) : "—");
    canvas.write(Rect{56, 18, 18, 1}, best_ ? printable(shorten(best_->name, longest_name)) : "",
                 {Colour::dim}, Align::right);
    add(20, "valves.average",
        tally_.ranked > 0 ? time_text(static_cast<Ticks>(tally_.ranked_time / tally_.ranked))
                          : "—");
    add(22, "valves.played", std::to_string(tally_.played));
}

void ValvesScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("game.valves"));
    view_.draw(canvas, cursor_, hint_);
    draw_figures(canvas);
    if (is_solved(board()) && !view_.turning()) {
        draw_banner(canvas, text("valves.solved"),
                    record_ ? text("result.placed", record_->record.name, record_->place)
                            : text("valves.result", history_.now().moves, game_.par),
                    ValvesView::area);
    }
}

} // namespace rally86
