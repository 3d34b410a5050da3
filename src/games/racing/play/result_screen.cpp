#include "games/racing/play/result_screen.hpp"

#include "core/text.hpp"
#include "games/racing/play/ghost.hpp"
#include "games/racing/replays/archive.hpp"
#include "games/racing/replays/replay_screen.hpp"
#include "games/racing/series/standings_screen.hpp"
#include "screen/widgets/dialog.hpp"
#include "ui/picture.hpp"

namespace rally86 {

namespace {

constexpr Rect result_box = whole_screen.centred({56, 24});

void draw_headline(Canvas& canvas, const std::string& words, Colour colour) {
    draw_large(canvas, {result_box.x, result_box.y + 1, result_box.width, 3}, words, 3, colour);
}

} // namespace

ResultScreen::ResultScreen(Context& context, Result result, std::function<void()> again)
    : MenuScreen(context, {.overlay = true}), result_(std::move(result)), again_(std::move(again)) {
    if (result_.series.event().against_clock) {
        medal_times_ = medal_times(result_.race.setup());
    }
}

void ResultScreen::go_to_title() {
    before_leaving(context(), result_.series, [this] { context().go_to_title(); });
}

void ResultScreen::ask_to_quit() {

    confirm(context(), Message{result_.series.at_stake() ? "cup.leave.question" : "title.quit"},
            "menu.quit", [this] { context().quit(); });
}

MenuItems ResultScreen::items() {
    const auto keep = [this] { kept_ = kept_ || keep_replay(context().store, result_.replay); };
    MenuItems entries{
        {Message{result_.series.event().wins_needed ? "result.standings" : "result.again"}, again_},
        {Message{"result.choose"}, [this] { go_to_title(); }},
        {Message{"result.quit"}, [this] { ask_to_quit(); }},
        set_apart({Message{"result.watch"}, [this] { open<ReplayScreen>(result_.replay); }}),
        {Message{kept_ ? "result.kept" : "result.keep"}, keep}};
    if (result_.record) {
        entries.push_back({Message{"result.sign"},
                           [this, &record = *result_.record] { sign_record(context(), record); }});
    }
    return numbered(std::move(entries));
}

Rect ResultScreen::menu_area() const {
    return result_box.row(15).inset(12, 0);
}

Shortcuts ResultScreen::shortcuts() {
    Shortcuts table = menu_shortcuts();
    table.push_back({back_keys(), "keys.to_title", [this] { go_to_title(); }});
    if (result_.series.event().against_clock) {
        table.push_back({{Key::r, Key::backspace, Key::pad_select}, "keys.restart", again_});
    }
    return table;
}

bool ResultScreen::take(const Press& press) {
    if (ready()) {
        return false;
    }
    quiet_ = context().controllers(result_.series.match().people()).control(press) ? 0 : quiet_;
    return true;
}

void ResultScreen::update(const Input& input) {
    if (ready()) {
        MenuScreen::update(input);
        return;
    }
    const Controllers controllers = context().controllers(result_.series.match().people());
    const bool held = std::ranges::any_of(
        all_seats, [&](Seat seat) { return controllers.held(seat, input) != Pad{}; });
    quiet_ = held ? 0 : quiet_ + 1;
}

void ResultScreen::draw_duel(Canvas& canvas, Rect area) const {
    const Race& race = result_.race;
    const CarId winner = race.winner().value_or(CarId::first);
    draw_headline(canvas, text("result.wins", encode(sign_of(winner))), colour_of(winner));
    int row = 0;
    const auto add = [&](const std::string& label, auto figure) {
        canvas.write(area.row(row), label, {Colour::dim}, Align::centre);
        for (const CarId id : race.cars()) {
            const Rect side{id == CarId::first ? area.x : area.right() - 18, area.y + row, 18, 1};
            if (row == 0) {
                canvas.fill(side, colour_of(id));
            }
            canvas.write(side, shorten(figure(id), side.width),
                         {row == 0 ? Colour::background : Colour::text}, Align::centre);
        }
        ++row;
    };
    add(time_text(race.elapsed()),
        [&](CarId id) { return encode(sign_of(id)) + ' ' + result_.replay.names[id]; });
    ++row;
    add(text(message_for("setup.goal", race.setup().game)),
        [&](CarId id) { return std::to_string(race.car(id).score); });
    if (!result_.commentary.lap_times(winner).empty()) {
        add(text("result.best_lap"), [&](CarId id) {
            const std::vector<Ticks>& laps = result_.commentary.lap_times(id);
            return laps.empty() ? "—" : time_text(std::ranges::min(laps));
        });
    }
    add(text("result.crashes"), [&](CarId id) { return std::to_string(race.car(id).crashes); });
    add(text("result.tally"), [&](CarId id) { return std::to_string(result_.series.wins(id)); });
}

void ResultScreen::draw_trial(Canvas& canvas, Rect area) const {
    const Ticks time = result_.race.elapsed();
    const std::vector<Ticks>& laps = result_.commentary.lap_times(CarId::first);
    draw_headline(canvas, time_text(time), Colour::first);
    const auto add = [&](Rect row, const Message& label, const std::string& figure, bool marked) {
        canvas.write(row, text(label), {marked ? Colour::accent : Colour::dim});
        canvas.write(row, (marked ? "★ " : "") + figure, {marked ? Colour::accent : Colour::text},
                     Align::right);
    };
    // Of a long run, the last laps show.
    const Rect left{area.x + 1, area.y, 21, area.height};
    const int first = std::max(count_of(laps) - left.height, 0);
    for (int lap = first; lap < count_of(laps); ++lap) {
        add(left.row(lap - first), Message{"result.lap", lap + 1}, time_text(item(laps, lap)),
            item(laps, lap) == std::ranges::min(laps));
    }
    const Rect right{area.right() - 23, area.y, 22, area.height};
    const std::optional<Medal> medal = medal_for(time, medal_times_);
    for (const Medal each : all_of<Medal>()) {
        add(right.row(static_cast<int>(each)), message_for("medal", each),
            time_text(medal_times_[each]), each == medal);
    }

    canvas.write(area.row(area.height),
                 text(medal ? message_for("result.medal", *medal) : Message{"result.no_medal"}),
                 {Colour::accent}, Align::centre);
    add(right.row(4), Message{"result.crashes"},
        std::to_string(result_.race.car(CarId::first).crashes), false);
    if (result_.ghost_time) {
        add(right.row(5), Message{"result.ghost"}, gap_text(time - *result_.ghost_time),
            time < *result_.ghost_time);
    }
}

void ResultScreen::draw(Canvas& canvas) const {
    canvas.panel(result_box,
                 shorten(map_title(result_.race.setup(), context()), result_box.width - 6));
    const Rect figures{result_box.x + 3, result_box.y + 5, result_box.width - 6, 7};
    if (result_.series.event().against_clock) {
        draw_trial(canvas, figures);
    } else {
        draw_duel(canvas, figures);
    }
    if (const auto& record = result_.record) {
        canvas.write(figures.row(8),
                     text(record->place == 1 ? "result.record" : "result.placed",
                          record->record.name, record->place),
                     {Colour::good}, Align::centre);
    }
    if (ready()) {
        draw_menu(canvas);
    } else {
        canvas.write(menu_area().row(2), text("result.let_go"), {Colour::dim}, Align::centre);
    }
}

} // namespace rally86
