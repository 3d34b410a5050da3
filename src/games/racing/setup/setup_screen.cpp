#include "games/racing/setup/setup_screen.hpp"

#include "core/text.hpp"
#include "files/formats/author_run.hpp"
#include "games/racing/play/ghost.hpp"
#include "games/racing/play/race_help.hpp"
#include "games/racing/setup/lineup_panel.hpp"
#include "games/racing/setup/seat_menu.hpp"
#include "games/racing/storage/race_records.hpp"
#include "games/racing/storage/winnings.hpp"
#include "race/session/replaying.hpp"
#include "screen/widgets/new_record.hpp"
#include "screen/widgets/trophy.hpp"

namespace rally86 {

// Guests join by a press each time, or the next evening's two players would get their cars too.
Choices remembered_choices(Context& context, Event event) {
    // A phone is mostly held by one person.
    const Player opponent = context.hardware.has_touch_pads ? Player::my_match : Player::human;
    Choices choices = load_choices(context.store, event, opponent);
    for (const Seat seat : extra_seats) {
        if (choices.seats[seat].player == Player::human && !context.seats.gamepad(seat)) {
            choices.seats[seat].player = Player::nobody;
        }
    }
    return choices;
}

SetupScreen::SetupScreen(Context& context, Event event, Choices choices, StartSeries on_start)
    : MenuScreen(context, {.seating = Seating::joining}), on_start_(std::move(on_start)),
      form_(context, event, std::move(choices)), saved_(form_.choices()),
      joiner_(context, form_.choices()) {
    look_up_records();
}

void SetupScreen::look_up_records() {
    best_.reset();
    medals_.reset();
    medal_.reset();
    author_run_.reset();
    if (!form_.schedule().usable() || form_.schedule().has_standings()) {
        return;
    }
    const RaceSetup setup = match().setup;
    const auto table = record_table(setup);
    const auto records = table ? load_records(context().store, *table) : std::vector<Record>{};
    if (!records.empty()) {
        best_ = Message{"setup.record", time_text(records.front().value),
                        holder_of(records.front(), context())};
    }
    if (info().solo) {
        medals_ = medal_times(setup);
        medal_ = records.empty() ? std::nullopt : medal_for(records.front().value, *medals_);
        author_run_ = author_run_of(setup.track);
        author_time_ = author_run_ ? outcome_of(*author_run_).elapsed() : 0;
    }
}

void SetupScreen::update(const Input& /*input*/) {
    if (std::exchange(back_from_race_, false)) {
        joiner_.skip();
        advance_career();
        form_.reload();
    }
    if (!info().solo) {
        joiner_.poll();
    }
    if (form_.take_pack_chosen()) {
        select(0);
    }
    if (form_.poll()) {
        look_up_records();
    }
}

bool SetupScreen::take(const Press& press) {
    return !info().solo && joiner_.take(press);
}

std::vector<Seat> SetupScreen::seats_for_gamepads() const {
    return info().solo ? match().seats() : joiner_.seats_for_gamepads();
}

std::optional<Path> SetupScreen::career_step() const {
    return form_.schedule().pack() != nullptr
               ? next_in_career(load_winnings(context().store, context().tracks), context().tracks)
               : std::nullopt;
}

void SetupScreen::advance_career() {
    if (const std::optional<Path> next = career_step(); next && next != career_step_) {
        form_.choices().pack = *next;
    }
}

void SetupScreen::remember() {
    if (form_.choices() != saved_) {
        saved_ = form_.choices();
        save_choices(context().store, form_.event(), form_.choices());
    }
}

void SetupScreen::start(Start kind) {
    if (kind == Start::from_saved) {
        form_.restore_saved_choices();
    }
    if (!form_.confirm(kind)) {
        return;
    }
    Match first = match();
    fill_needed_seats(form_.choices(),
                      form_.event()); // Their drivers may have left a saved series.
    if (form_.schedule().pack() != nullptr) {
        saved_.pack.clear(); // The pack is remembered even if the set-up was opened on it.
    }
    remember();
    first.setup.seed = context().fresh_seed();
    select(0);
    form_.make_series(first, kind, [this](const Series& series) { report_start(series); });
}

void SetupScreen::report_start(const Series& series) {
    back_from_race_ = true;
    career_step_ = career_step();
    on_start_(series);
}

MenuItem SetupScreen::author_run_item() {
    const auto race = [this] { report_start(Series{match_against(author_run_.value())}); };
    return {.label = Message{"setup.author_run"},
            .choose = race,
            .value = Message::literal(time_text(author_time_)),
            .description = Message{"setup.author_run.note"},
            .apart = true};
}

MenuItems SetupScreen::items() {
    MenuItems entries = form_.start_items(form_.about(), [this](Start kind) { start(kind); });
    for (const Seat seat : all_seats) {
        if (!info().solo) {
            entries.push_back(seat_item(context(), seat, form_.choices(), form_.most_head_start(),
                                        info().may_leave_empty(seat)));
            entries.back().apart = seat == Seat::first;
        }
    }
    std::ranges::move(form_.items(), std::back_inserter(entries));
    if (author_run_) {
        entries.push_back(author_run_item());
    }
    return entries;
}

Shortcuts SetupScreen::shortcuts() {
    Shortcuts table = MenuScreen::shortcuts();
    const Start likeliest = form_.has_save() ? Start::from_saved : Start::anew;
    table.insert(table.end() - 1,
                 {{Key::gamepad_start}, "keys.start", [this, likeliest] { start(likeliest); }});
    for (int speed = speeds.least;
         speed <= speeds.most && form_.schedule().has_row(SetupRow::speed); ++speed) {
        table.insert(table.end() - 1, {digit_keys(speed), "keys.speed", [this, speed] {
                                           form_.choices().speed = speed;
                                           context().play(Cue::move);
                                       }});
    }
    return table;
}

std::optional<Help> SetupScreen::help() const {
    const auto topic = info().help;
    return topic ? Help{*topic} : race_help(match().setup, context());
}

void SetupScreen::draw(Canvas& canvas) const {
    const RaceKind kind = match().setup.kind();
    draw_page(canvas, text(kind.mode == RaceMode::usual ? message_for("game", form_.event())
                                                        : message_for("game", kind)));
    canvas.panel({1, 2, 34, 15});
    draw_menu(canvas);

    const Rect below{1, 17, 34, 6};
    canvas.panel(below);
    if (!info().solo) {
        draw_lineup(canvas, below.inset(2, 1), match(), form_.choices(), context());
    }
    for (const Medal medal : all_of<Medal>()) {
        if (medals_) {
            const Rect row = below.inset(2, 1).row(static_cast<int>(medal));
            const bool won = medal == medal_;
            canvas.write(row, encode(sign_of(medal)), {colour_of(medal)});
            canvas.write(row.inset(2, 0), text(message_for("medal", medal)),
                         {won ? Colour::good : Colour::dim});
            canvas.write(row, (won ? "✓ " : "") + time_text((*medals_)[medal]),
                         {won ? Colour::good : Colour::text}, Align::right);
        }
    }

    const Rect card{36, 2, 41, 21};
    form_.draw_card(canvas, card, selected() == 0);
    if (best_) {
        canvas.write(card.inset(1, 0).row(18), text(*best_), {Colour::good}, Align::centre);
    }
    draw_description(canvas, {3, 24, 72, 4});
}

} // namespace rally86
