#include "games/racing/setup/setup_screen.hpp"

#include "core/text.hpp"
#include "games/racing/play/race_help.hpp"
#include "games/racing/play/race_screen.hpp"
#include "games/racing/replays/archive.hpp"
#include "games/racing/series/standings_screen.hpp"
#include "games/racing/series/trophy.hpp"
#include "games/racing/setup/lineup_panel.hpp"
#include "games/racing/setup/map_picker.hpp"
#include "games/racing/setup/seat_menu.hpp"
#include "screen/options/controls_screen.hpp"

namespace rally86 {

namespace {

/// Guests join by a press each time, or the next evening's two players would get their cars too.
Choices without_guests(Choices choices, const Seats& gamepads) {
    for (const Seat seat : extra_seats) {
        if (choices.seats[seat].player == Player::human && !gamepads.gamepad(seat)) {
            choices.seats[seat].player = Player::nobody;
        }
    }
    return choices;
}

} // namespace

SetupScreen::SetupScreen(Context& context, Event event, std::optional<Choices> choices)
    : MenuScreen(context, {.seating = Seating::joining}), event_(event),
      choices_(choices ? std::move(*choices)
                       : without_guests(load_choices(context.store, event), context.seats)),
      gamepads_(context.seats) {
    context.tracks.refresh();
    look_again();
    saved_ = choices_;
}

int SetupScreen::goal() const {
    const int maps_goal = map_.draft ? map_.draft->goal() : goals.least;
    return info().own_goal.value_or(choices_.goal.value_or(maps_goal));
}

Match SetupScreen::match() const {
    Match match{.setup = {.game = info().game,
                          .track = map_.track,
                          .speed = choices_.speed,
                          .goal = goal(),
                          .cars = info().cars},
                .map = choices_.map};
    if (info().solo()) {
        return match;
    }
    match.setup.rules = choices_.rules;
    PerSeat<Player> players;
    std::ranges::transform(choices_.seats.values, players.values.begin(), &SeatChoices::player);
    const auto cars = match.line_up(players);
    for (const Seat seat : all_seats) {
        const auto [player, assist, head_start] = choices_.seats[seat];
        if (const auto car = cars[seat]) {
            const bool helped = player == Player::human && match.setup.ruleset().assists;
            match.setup.assists[*car] = helped ? assist : Assist::none;
            match.setup.head_start[*car] = std::min(head_start, goal() - 1);
        }
    }
    return match;
}

void SetupScreen::look_again() {
    MapChoice& map = choices_.map;
    std::error_code error;
    if (map.kind == MapChoice::Kind::file && !std::filesystem::exists(map.file, error)) {
        // The game or the file may have moved.
        const SharedEntry moved = context().tracks.named(to_utf8(map.file.filename()), info().game);
        map = moved ? MapChoice{MapChoice::Kind::file, moved->path()} : MapChoice{};
    }
    if (const SharedEntry first = context().tracks.first_circuit();
        first && map == MapChoice{} && info().game == Game::track) {
        map = {MapChoice::Kind::file, first->path()};
    }
    map_ = look_up(map, info().game, rules(), context());
    looked_at_ = choices_;

    best_.reset();
    medals_.reset();
    if (!map_.usable() || info().picks_maps) {
        return;
    }
    const RaceSetup setup = match().setup;
    const auto table = record_table(setup, map_.title);
    if (const auto records = table ? load_records(context().store, *table) : std::vector<Record>{};
        !records.empty()) {
        best_ = Message{"setup.record", time_text(records.front().value),
                        shorten(records.front().name, longest_name)};
    }
    if (info().against_clock) {
        medals_ = medal_times(setup);
    }
}

void SetupScreen::update(const Input& input) {
    MenuScreen::update(input);
    join_new_gamepads();
    const bool maps_changed = context().tracks.follow();
    if (std::exchange(back_from_race_, false) || maps_changed || choices_ != looked_at_) {
        look_again();
    }
}

void SetupScreen::remember() {
    if (choices_ != saved_) {
        saved_ = choices_;
        save_choices(context().store, event_, choices_);
    }
}

void SetupScreen::start() {
    look_again();
    if (!map_.usable()) {
        context().play(Cue::refuse);
        context().notify(Message{"map.broken"});
        return;
    }
    remember();
    back_from_race_ = true;
    Match first = match();
    first.setup.seed = context().fresh_seed();
    if (info().wins_needed) {
        open<StandingsScreen>(Series{event_, first});
    } else {
        open<RaceScreen>(Series{event_, first});
    }
}

void SetupScreen::choose_map(const MapChoice& map) {
    if (std::exchange(choices_.map, map) != map) {
        choices_.goal.reset();
    }
    look_again();
}

MenuItem SetupScreen::seat_item(Seat seat) {
    // The row stays, so that a change of rules does not move the cursor.
    if (static_cast<int>(seat) >= ruleset_of(choices_.rules).most_cars) {
        return {.label = Message{"seat.title", static_cast<int>(seat) + 1},
                .value = Message::literal("—"),
                .description = Message{"setup.two_cars_only"}};
    }
    SeatChoices& choices = choices_.seats[seat];
    const bool after_a_gap = seat == Seat::fourth &&
                             choices_.seats[Seat::third].player == Player::nobody &&
                             choices.player != Player::nobody;
    const CarId car = after_a_gap ? CarId::third : usual_car(seat);
    MenuItem entry = driver_item(context(), seat, choices,
                                 choices.player == Player::nobody
                                     ? Message{"seat.title", static_cast<int>(seat) + 1}
                                     : Message{"setup.player", encode(sign_of(car))});
    entry.choose = [this, seat, &choices] {
        open<SeatMenu>(seat, choices,
                       SeatMenu::Limits{ruleset_of(choices_.rules).assists, goal() - 1});
    };
    entry.apart = seat == Seat::first;
    return entry;
}

MenuItem SetupScreen::map_item() {
    const auto step_through = [this](int step) {
        const Seed seed = choices_.map.kind == MapChoice::Kind::generated ? choices_.map.seed
                                                                          : context().fresh_seed();
        choose_map(next_map(choices_.map, step, info().game, rules(), context().tracks, seed));
    };
    const auto pick = [this] {
        open<MapPicker>(info().game, rules(), choices_.map,
                        [this](const MapChoice& map) { choose_map(map); });
    };
    return {.label = Message{"setup.map"},
            .choose = pick,
            .value = Message::literal(shorten(map_.title, 20)),
            .adjust = step_through,
            .description = Message{"setup.map.note"},
            .apart = true};
}

MenuItem SetupScreen::goal_item() {
    return {.label = message_for("setup.goal", info().game),
            .value = Message::literal(std::to_string(goal())),
            .adjust = [this](int step) { choices_.goal = goals.cycle(goal(), step); },
            .description = message_for("setup.goal.note", info().game)};
}

// Left gives the first car more points, and right the second.
MenuItem SetupScreen::head_start_item() {
    const PerCar<int> points = match().setup.head_start;
    const int lead = points[CarId::second] - points[CarId::first];
    return {.label = Message{"setup.head_start"},
            .value = lead == 0 ? Message{"value.none"}
                               : Message{"setup.head_start.value",
                                         encode(sign_of(lead < 0 ? CarId::first : CarId::second)),
                                         std::abs(lead)},
            .adjust =
                [this, lead](int step) {
                    const int next = Range{1 - goal(), goal() - 1}.clamp(lead + step);
                    choices_.seats[Seat::first].head_start = std::max(-next, 0);
                    choices_.seats[Seat::second].head_start = std::max(next, 0);
                },
            .description =
                Message{info().own_goal ? "setup.head_start.cup_note" : "setup.head_start.note"}};
}

MenuItems SetupScreen::items() {
    const bool duel = !info().solo();
    const bool may_have_laps = info().game == Game::track || info().picks_maps;
    const bool on_trust =
        duel && may_have_laps && ruleset_of(choices_.rules).laps == LapRule::any_finish_cell;
    const Message about = on_trust ? Message{"setup.on_trust"} : message_for("about", event_);
    const Ticks turn = turn_ticks(choices_.speed);
    const int turns_in_ten_seconds = (10 * ticks_per_second + turn / 2) / turn;

    MenuItems entries{
        {.label = Message{"setup.start"}, .choose = [this] { start(); }, .description = about}};
    const auto add_if = [&entries](bool wanted, MenuItem entry) {
        if (wanted) {
            entries.push_back(std::move(entry));
        }
    };
    for (const Seat seat : all_seats) {
        add_if(duel, seat_item(seat));
    }
    add_if(!info().picks_maps, map_item());
    add_if(true, with_description(number_item("setup.speed", choices_.speed, speeds),
                                  Message{"setup.speed.note", turns_in_ten_seconds / 10,
                                          turns_in_ten_seconds % 10}));
    add_if(duel,
           with_description(choice_item("setup.rules", choices_.rules),
                            on_trust ? about : message_for("setup.rules.note", choices_.rules)));
    add_if(!info().own_goal, goal_item());
    add_if(match().setup.cars == 2, head_start_item());
    add_if(duel && context().seats.any_gamepad(), swap_gamepads_item(context(), match().people()));
    return entries;
}

Shortcuts SetupScreen::shortcuts() {
    Shortcuts table = MenuScreen::shortcuts();
    for (int speed = speeds.least; speed <= speeds.most; ++speed) {
        table.insert(table.end() - 1, {digit_keys(speed), "keys.speed", [this, speed] {
                                           choices_.speed = speed;
                                           context().play(Cue::move);
                                       }});
    }
    return table;
}

std::optional<Help> SetupScreen::help() const {
    const auto topic = info().help;
    return topic ? Help{*topic} : race_help(info().game, match().setup.ruleset(), context());
}

void SetupScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text(message_for("game", event_)));
    canvas.panel({1, 2, 34, 15});
    draw_menu(canvas);

    const Rect below{1, 17, 34, 6};
    canvas.panel(below);
    if (!info().solo()) {
        draw_lineup(canvas, below.inset(2, 1), match(), choices_, context());
    }
    for (const Medal medal : all_of<Medal>()) {
        if (medals_) {
            const Rect row = below.inset(2, 1).row(static_cast<int>(medal));
            canvas.write(row, text(message_for("medal", medal)), {Colour::dim});
            canvas.write(row, time_text((*medals_)[medal]), {}, Align::right);
        }
    }

    const Rect card{36, 2, 41, 21};
    if (info().picks_maps) {
        canvas.panel(card);
        draw_trophy(canvas, card);
    } else {
        draw_map_card(canvas, card, map_, context());
    }
    if (best_) {
        canvas.write(card.inset(1, 0).row(18), text(*best_), {Colour::good}, Align::centre);
    }
    draw_description(canvas, {3, 24, 72, 4});
}

} // namespace rally86
