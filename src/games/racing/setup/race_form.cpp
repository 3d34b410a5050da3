#include "games/racing/setup/race_form.hpp"

#include "core/text.hpp"
#include "games/racing/results/daily_result.hpp"
#include "games/racing/results/standings_view.hpp"
#include "games/racing/setup/map_picker.hpp"
#include "games/racing/setup/names_screen.hpp"
#include "games/racing/setup/pack_list.hpp"
#include "games/racing/storage/newcomers.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

RaceForm::RaceForm(Context& context, Event event, Choices choices, Venue venue)
    : context_(&context), event_(event), choices_(std::move(choices)), venue_(venue) {
    context.tracks.refresh();
    reload();
}

Match RaceForm::match_for(const PerSeat<SeatChoices>& seats) const {
    const ChosenMap* map = schedule_->map();
    Match match{.setup = {.game = info().game,
                          .mode = kind().mode,
                          .track = map != nullptr ? map->track : nullptr,
                          .speed = choices_.speed,
                          .goal = goal(),
                          .cars = 1},
                .map = choices_.map};
    if (info().solo) {
        return match;
    }
    match.setup.rules = rules();
    seat_drivers(match, seats, most_head_start());
    return match;
}

void RaceForm::restore_saved_choices() {
    if (const auto& saved = unfinished_.fitting) {
        const Path pack = choices_.pack;
        choices_ = saved->choices;
        choices_.pack = pack;
        reload();
    }
}

Progress RaceForm::saved_progress() const {
    Progress progress = unfinished_.fitting.value().progress;
    for (int index = 0; index < count_of(progress.legs); ++index) {
        Leg& leg = item(progress.legs, index);
        if (const Pack* pack = schedule_->pack()) {
            leg.title = item(pack->races, index).title;
        } else if (const auto map = where_it_is_now(leg.map, leg.kind.game, context_->tracks)) {
            const ChosenMap now = look_up(*map, leg.kind.game, rules(), *context_);
            leg.map = *map;
            leg.title = now.usable() ? now.title : leg.title;
        }
    }
    return progress;
}

Series RaceForm::saved_series() const {
    Choices choices = unfinished_.fitting.value().choices;
    choices.pack = choices_.pack;
    const Progress progress = saved_progress();
    Match first{.setup = {.rules = choices.rules}};
    seat_drivers(first, choices.seats, 0);
    return {event_, info().schedule(info(), choices, *context_), first, progress,
            holders_of_cars(progress.roster, first.setup.cars)};
}

void RaceForm::draw_card(Canvas& canvas, Rect area, bool of_the_save) const {
    if (saved_ && of_the_save) {
        draw_standings_table(canvas, area, *saved_, {}, *context_);
    } else {
        schedule_->draw_card(canvas, area, *context_);
    }
}

void RaceForm::make_series(const Match& first, Start start, const StartSeries& use) const {
    const auto& saved = unfinished_.fitting;
    if (start == Start::from_saved && saved) {
        const Progress progress = saved_progress();
        const SaveSlot slot{.venue = venue_, .own = saved->id};
        const auto go_on = [event = event_, schedule = schedule_, first, progress, slot,
                            use](const KnownDrivers& known) {
            Series series{event, schedule, first, progress, known};
            series.save_in(slot);
            use(series);
        };
        ask_about_newcomers(*context_, progress, first, go_on);
        return;
    }
    Series series = series_from(first);
    if (schedule_->has_standings()) {
        series.save_in(
            {.venue = venue_, .replaces = saved ? std::optional{saved->id} : std::nullopt});
    }
    use(series);
}

MenuItem RaceForm::unfit_save_item() {
    const auto ask = [this, unfit = unfinished_.unfit.value()] {
        rally86::confirm(*context_, unfit.reason, "save.unfit.delete", [this, id = unfit.id] {
            delete_save(context_->store, id);
            reload();
        });
    };
    return with_description({Message{"save.unfit.row"}, ask}, unfinished_.unfit.value().reason);
}

MenuItems RaceForm::start_items(const Message& about, const std::function<void(Start)>& start) {
    const auto row = [&start](const Message& label, Start kind, const Message& description) {
        return with_description({label, [start, kind] { start(kind); }}, description);
    };
    const auto& saved = unfinished_.fitting;
    if (saved) {
        const int next_race = count_of(saved->progress.legs) + 1;
        return {row(Message{"setup.continue", next_race}, Start::from_saved,
                    venue_ == Venue::home
                        ? note_on_race(next_race - 1).value_or(Message{"setup.continue.note"})
                        : Message{"host.continue.note"}),
                row(Message{"setup.anew"}, Start::anew, Message{"setup.anew.note"})};
    }
    if (const auto& unfit = unfinished_.unfit) {
        return {row(Message{"setup.start"}, Start::anew, unfit->reason), unfit_save_item()};
    }
    return {row(Message{"setup.start"}, Start::anew, about)};
}

void RaceForm::reload() {
    schedule_ = info().schedule(info(), choices_, *context_);
    if (schedule_->has_standings()) {
        unfinished_ = unfinished_series(event_, schedule_->pack(), venue_, *context_);
        saved_ = unfinished_.fitting ? std::optional{saved_series()} : std::nullopt;
    }
    loaded_choices_ = choices_;
    loaded_on_ = context_->today();
    has_reloaded_ = true;
}

bool RaceForm::poll() {
    if (context_->tracks.poll() || choices_ != loaded_choices_ || context_->today() != loaded_on_) {
        reload();
    }
    return std::exchange(has_reloaded_, false);
}

bool RaceForm::confirm(Start start) {
    reload();
    if (start == Start::from_saved && unfinished_.fitting) {
        choices_.cup = unfinished_.fitting->choices.cup;
        reload();
    }
    const auto refuse = [this](std::string_view reason) {
        context_->play(Cue::refuse);
        context_->notify(reason);
        return false;
    };
    if (!schedule_->usable()) {
        return refuse(schedule_->pack() != nullptr ? "pack.broken" : "map.broken");
    }
    return start == Start::anew || unfinished_.fitting || refuse("setup.save_gone");
}

void RaceForm::choose_map(const MapChoice& map) {
    if (std::exchange(choices_.map, map) != map && !mode_of(kind()).goal) {
        choices_.goal.reset();
    }
    reload();
}

bool RaceForm::has_unchecked_laps() const {
    // Any series with standings may come to a circuit.
    return laps_are_unchecked({schedule_->has_standings() ? Game::track : info().game},
                              ruleset_of(rules()));
}

std::optional<Message> RaceForm::note_on_race(int index) const {
    const Pack* pack = schedule_->pack();
    if (pack == nullptr || !pack->usable() || item(pack->races, index).note.empty()) {
        return std::nullopt;
    }
    return Message::literal(shorten(item(pack->races, index).note, longest_note));
}

Message RaceForm::about() const {
    if (std::optional<Message> note = note_on_race(0)) {
        return *note;
    }
    if (kind().mode != RaceMode::usual) {
        return message_for("about", kind());
    }
    return has_unchecked_laps() ? Message{"setup.on_trust"} : message_for("about", event_);
}

MenuItem RaceForm::map_item() {
    const auto step_through = [this](int step) {
        const Seed seed = choices_.map.kind == MapChoice::Kind::generated ? choices_.map.seed
                                                                          : context_->fresh_seed();
        choose_map(next_map(choices_.map, step, info().game, rules(), context_->tracks, seed));
    };
    const auto pick = [this] {
        context_->open(std::make_shared<MapPicker>(
            *context_, info().game, rules(), choices_.speed, choices_.map,
            [this](const MapChoice& map) { choose_map(map); }));
    };
    return {.label = Message{"setup.map"},
            .choose = pick,
            .value = Message::literal(shorten(schedule_->map()->title, 20)),
            .adjust = step_through,
            .description = Message{"setup.map.note"}};
}

MenuItem RaceForm::mode_item() {
    const std::vector<RaceMode> modes = modes_for(info().game, ruleset_of(rules()));
    // The row stays, so that a change of rules does not move the cursor.
    if (modes.size() == 1) {
        return {.label = Message{"setup.mode"},
                .value = Message::literal("—"),
                .description = Message{"setup.mode.none"}};
    }
    const auto step_through = [this, modes](int step) {
        choices_.mode = next_in(modes, kind().mode, step);
        choices_.goal.reset();
        reload();
    };
    return {.label = Message{"setup.mode"},
            .value = message_for("setup.mode", kind().mode),
            .adjust = step_through,
            .description = message_for("setup.mode.note", kind())};
}

MenuItem RaceForm::pack_item() {
    const auto step_through = [this](int step) {
        const TrackLibrary& tracks = context_->tracks;
        if (const TrackFolder* current = find_pack(choices_.pack, tracks)) {
            choices_.pack = next_in(packs_in(tracks), current, step)->path;
            reload();
        }
    };
    const auto pick = [this] {
        context_->open(
            std::make_shared<PackList>(*context_, choices_.pack, [this](const Path& folder) {
                choices_.pack = folder;
                has_chosen_pack_ = true;
                reload();
            }));
    };
    return {.label = Message{"setup.pack"},
            .choose = pick,
            .value = Message::literal(shorten(schedule_->pack()->title, 20)),
            .adjust = step_through,
            .description = Message{"setup.pack.note"}};
}

MenuItem RaceForm::races_item() {
    int& races = choices_.cup.races;
    return {.label = Message{"setup.races"},
            .value = Message::literal(std::to_string(races)),
            .adjust = [&races](int step) { races = next_in(cup_lengths, races, step); },
            .description = Message{"setup.races.note"}};
}

MenuItem RaceForm::kinds_item() {
    const RaceKind kind = item(all_modes(), kind_in_view_).kind;
    std::set<RaceKind>& left_out = choices_.cup.left_out;
    const auto toggle = [this, kind, &left_out] {
        if (left_out.contains(kind)) {
            left_out.erase(kind);
        } else if (left_out.size() + 1 < all_modes().size()) {
            left_out.insert(kind);
        } else {
            context_->refuse("setup.kinds.last");
        }
    };
    const auto step_through = [this](int step) {
        kind_in_view_ = wrap(kind_in_view_ + step, count_of(all_modes()));
    };
    const bool is_offered = !unsuitable_mode(kind, rules());
    return {.label = Message{"setup.kinds"},
            .choose = toggle,
            .value = Message{left_out.contains(kind) ? "setup.kinds.out" : "setup.kinds.in",
                             message_for("game", kind)},
            .adjust = step_through,
            .description = Message{is_offered ? "setup.kinds.note" : "setup.mode.none"}};
}

MenuItem RaceForm::item_for(SetupRow row) {
    const Ticks turn = turn_ticks(choices_.speed);
    const int turns_in_ten_seconds = (10 * ticks_per_second + turn / 2) / turn;
    switch (row) {
    case SetupRow::map: return map_item();
    case SetupRow::mode: return mode_item();
    case SetupRow::pack: return pack_item();
    case SetupRow::races: return races_item();
    case SetupRow::kinds: return kinds_item();
    case SetupRow::names: return names_item(*context_, match().people());
    case SetupRow::speed:
        return with_description(
            number_item("setup.speed", choices_.speed, speeds),
            Message{"setup.speed.note", turns_in_ten_seconds / 10, turns_in_ten_seconds % 10});
    case SetupRow::rules:
        return with_description(
            choice_item("setup.rules", choices_.rules),
            has_unchecked_laps() ? about() : message_for("setup.rules.note", choices_.rules));
    case SetupRow::goal:
        return {.label = message_for("setup.goal", kind()),
                .value = Message::literal(std::to_string(goal())),
                .adjust = [this](int step) { choices_.goal = goals.cycle(goal(), step); },
                .description = message_for("setup.goal.note", kind())};
    case SetupRow::copy_result: break;
    }
    return copy_result_item(match().setup, *context_);
}

MenuItems RaceForm::items() {
    MenuItems entries;
    for (const SetupRow row : schedule_->rows()) {
        if (!info().solo || (row != SetupRow::rules && row != SetupRow::mode)) {
            entries.push_back(item_for(row));
            entries.back().apart = entries.size() == 1;
        }
    }
    return entries;
}

} // namespace rally86
