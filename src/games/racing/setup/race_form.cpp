#include "games/racing/setup/race_form.hpp"

#include "core/text.hpp"
#include "games/racing/results/standings_view.hpp"
#include "games/racing/series/house_line.hpp"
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
    match.setup.adopt(choices_.house);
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
    first.setup.adopt(choices.house);
    seat_drivers(first, choices.seats, 0);
    return {event_, info().schedule(info(), choices, *context_), first, progress,
            holders_of_cars(progress.roster, first.setup.cars)};
}

void RaceForm::draw_card(Canvas& canvas, Rect area, bool of_the_save) const {
    if (saved_ && of_the_save) {
        draw_standings_table(canvas, area, *saved_, {}, *context_);
        draw_house_line(canvas, saved_->house_rules_ahead(), *context_);
    } else {
        schedule_->draw_card(canvas, area, *context_);
        draw_house_line(canvas, schedule_->house_rules_in(0, match().setup), *context_);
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
        choices_.house = unfinished_.fitting->choices.house;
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

} // namespace rally86
