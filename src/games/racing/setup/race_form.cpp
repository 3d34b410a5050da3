#include "games/racing/setup/race_form.hpp"

#include "core/text.hpp"
#include "games/racing/maps/pack_card.hpp"
#include "games/racing/setup/map_picker.hpp"
#include "games/racing/storage/newcomers.hpp"
#include "screen/widgets/dialog.hpp"
#include "screen/widgets/trophy.hpp"
#include "track/generate/daily_circuit.hpp"

namespace rally86 {

RaceForm::RaceForm(Context& context, Event event, Choices choices, Venue venue)
    : context_(&context), event_(event), choices_(std::move(choices)), venue_(venue) {
    context.tracks.refresh();
    reload();
}

template <typename T>
bool RaceForm::leaves_open(std::optional<T> PackRace::* choice) const {
    return !pack_ || std::ranges::any_of(
                         pack_->races, [choice](const PackRace& race) { return !(race.*choice); });
}

bool RaceForm::has_speed() const {
    return info().maps != MapSource::day && leaves_open(&PackRace::speed);
}

int RaceForm::goal() const {
    const int maps_goal = map_.draft ? map_.draft->goal() : goals.least;
    return info().own_goal.value_or(choices_.goal.value_or(maps_goal));
}

Match RaceForm::match_for(const PerSeat<SeatChoices>& seats) const {
    Match match{.setup = {.game = info().game,
                          .track = map_.track,
                          .speed = choices_.speed,
                          .goal = goal(),
                          .cars = info().cars},
                .map = choices_.map,
                .pack = pack_};
    if (info().solo()) {
        return match;
    }
    match.setup.rules = rules();
    PerSeat<Player> players;
    std::ranges::transform(seats.values, players.values.begin(), &SeatChoices::player);
    const auto cars = match.line_up(players);
    for (const Seat seat : all_seats) {
        const auto [player, assist, head_start] = seats[seat];
        if (const auto car = cars[seat]) {
            const bool helped = player == Player::human && match.setup.ruleset().assists;
            match.setup.assists[*car] = helped ? assist : Assist::none;
            match.setup.head_start[*car] = std::min(head_start, most_head_start());
        }
    }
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
        if (pack_) {
            leg.title = item(pack_->races, index).title;
        } else if (const auto map = where_it_is_now(leg.map, leg.game, context_->tracks)) {
            const ChosenMap now = look_up(*map, leg.game, rules(), *context_);
            leg.map = *map;
            leg.title = now.usable() ? now.title : leg.title;
        }
    }
    return progress;
}

void RaceForm::make_series(const Match& first, Start start,
                           const std::function<void(const Series&)>& use) const {
    const auto& saved = unfinished_.fitting;
    if (start == Start::from_saved && saved) {
        const Progress progress = saved_progress();
        const SaveSlot slot{.venue = venue_, .own = saved->id};
        const auto go_on = [event = event_, first, progress, slot, use](const KnownDrivers& known) {
            Series series{event, first, progress, known};
            series.save_in(slot);
            use(series);
        };
        ask_about_newcomers(*context_, progress, info().scoring, first, go_on);
        return;
    }
    Series series{event_, first};
    if (info().has_standings()) {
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
                    Message{venue_ == Venue::home ? "setup.continue.note" : "host.continue.note"}),
                row(Message{"setup.anew"}, Start::anew, Message{"setup.anew.note"})};
    }
    if (const auto& unfit = unfinished_.unfit) {
        return {row(Message{"setup.start"}, Start::anew, unfit->reason), unfit_save_item()};
    }
    return {row(Message{"setup.start"}, Start::anew, about)};
}

void RaceForm::look_for_pack() {
    const TrackLibrary& tracks = context_->tracks;
    const TrackFolder* folder = find_pack(choices_.pack, tracks);
    if (const auto all = packs_in(tracks); folder == nullptr && !all.empty()) {
        folder = all.front();
    }
    const Pack none{.title = "—", .problems = {{Message{"problem.no_packs"}}}};
    pack_ = std::make_shared<const Pack>(
        folder != nullptr ? pack_of(*folder, tracks, context_->settings.language) : none);
    choices_.pack = pack_->folder;
    if (!leaves_open(&PackRace::rules)) {
        choices_.rules =
            Rules::modern; // Classic ones would close two seats, with no row to change them.
    }
}

void RaceForm::look_for_map() {
    const TrackLibrary& tracks = context_->tracks;
    MapChoice& map = choices_.map;
    map = where_it_is_now(map, info().game, tracks).value_or(MapChoice{});
    if (const SharedEntry first = tracks.first_circuit();
        first && map == MapChoice{} && info().game == Game::track) {
        map = {MapChoice::Kind::file, first->path()};
    }
    map_ = look_up(map, info().game, rules(), *context_);
}

void RaceForm::reload() {
    loaded_on_ = context_->today();
    if (info().maps == MapSource::pack) {
        look_for_pack();
    } else if (info().maps == MapSource::day) {
        choices_ = {};
        map_ = map_of({.track = daily_circuit(loaded_on_)}, *context_);
    } else {
        look_for_map();
    }
    if (pack_) {
        unfinished_ = unfinished_championship(*pack_, venue_, *context_);
    } else if (info().has_standings()) {
        unfinished_ = unfinished_cup(venue_, *context_);
    }
    loaded_choices_ = choices_;
    has_reloaded_ = true;
}

bool RaceForm::poll() {
    const bool is_a_new_day = info().maps == MapSource::day && context_->today() != loaded_on_;
    if (context_->tracks.poll() || choices_ != loaded_choices_ || is_a_new_day) {
        reload();
    }
    return std::exchange(has_reloaded_, false);
}

bool RaceForm::confirm(Start start) {
    reload();
    const auto refuse = [this](std::string_view reason) {
        context_->play(Cue::refuse);
        context_->notify(Message{reason});
        return false;
    };
    if (!usable()) {
        return refuse(pack_ ? "pack.broken" : "map.broken");
    }
    return start == Start::anew || unfinished_.fitting || refuse("setup.save_gone");
}

void RaceForm::choose_map(const MapChoice& map) {
    if (std::exchange(choices_.map, map) != map) {
        choices_.goal.reset();
    }
    reload();
}

bool RaceForm::laps_are_unchecked() const {
    const bool may_have_laps = info().game == Game::track || info().has_standings();
    return may_have_laps && ruleset_of(rules()).laps == LapRule::any_finish_cell;
}

Message RaceForm::about() const {
    return laps_are_unchecked() ? Message{"setup.on_trust"} : message_for("about", event_);
}

MenuItem RaceForm::map_item() {
    const auto step_through = [this](int step) {
        const Seed seed = choices_.map.kind == MapChoice::Kind::generated ? choices_.map.seed
                                                                          : context_->fresh_seed();
        choose_map(next_map(choices_.map, step, info().game, rules(), context_->tracks, seed));
    };
    const auto pick = [this] {
        context_->open(
            std::make_shared<MapPicker>(*context_, info().game, rules(), choices_.map,
                                        [this](const MapChoice& map) { choose_map(map); }));
    };
    return {.label = Message{"setup.map"},
            .choose = pick,
            .value = Message::literal(shorten(map_.title, 20)),
            .adjust = step_through,
            .description = Message{"setup.map.note"},
            .apart = true};
}

MenuItem RaceForm::pack_item() {
    const auto step_through = [this](int step) {
        const TrackLibrary& tracks = context_->tracks;
        if (const TrackFolder* current = find_pack(choices_.pack, tracks)) {
            choices_.pack = next_in(packs_in(tracks), current, step)->path;
            reload();
        }
    };
    return {.label = Message{"setup.pack"},
            .value = Message::literal(shorten(pack_->title, 20)),
            .adjust = step_through,
            .description = Message{"setup.pack.note"},
            .apart = true};
}

MenuItem RaceForm::speed_item() {
    const Ticks turn = turn_ticks(choices_.speed);
    const int turns_in_ten_seconds = (10 * ticks_per_second + turn / 2) / turn;
    return with_description(
        number_item("setup.speed", choices_.speed, speeds),
        Message{"setup.speed.note", turns_in_ten_seconds / 10, turns_in_ten_seconds % 10});
}

MenuItem RaceForm::goal_item() {
    return {.label = message_for("setup.goal", info().game),
            .value = Message::literal(std::to_string(goal())),
            .adjust = [this](int step) { choices_.goal = goals.cycle(goal(), step); },
            .description = message_for("setup.goal.note", info().game)};
}

MenuItems RaceForm::items() {
    MenuItems entries;
    if (info().maps == MapSource::chosen) {
        entries.push_back(map_item());
    } else if (pack_) {
        entries.push_back(pack_item());
    }
    if (has_speed()) {
        entries.push_back(speed_item());
    }
    if (!info().solo() && leaves_open(&PackRace::rules)) {
        entries.push_back(with_description(
            choice_item("setup.rules", choices_.rules),
            laps_are_unchecked() ? about() : message_for("setup.rules.note", choices_.rules)));
    }
    if (info().maps == MapSource::chosen) {
        entries.push_back(goal_item());
    }
    return entries;
}

void RaceForm::draw_card(Canvas& canvas, Rect area) const {
    if (pack_) {
        draw_pack_card(canvas, area, *pack_, *context_);
    } else if (info().maps == MapSource::drawn) {
        canvas.panel(area);
        draw_trophy(canvas, area);
    } else {
        draw_map_card(canvas, area, map_, *context_);
    }
}

} // namespace rally86
