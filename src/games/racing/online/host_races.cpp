#include "core/text.hpp"
#include "games/racing/online/host_screen.hpp"
#include "games/racing/results/standings_screen.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

void HostScreen::start(Start kind) {
    options_.guests = 0;
    if (seating_.machines() == 0 || !seating_.has_a_car_for_all(form_.choices())) {
        context().play(Cue::refuse);
        context().notices.show_now(
            Message{seating_.machines() == 0 ? "host.alone" : "setup.two_cars_only"});
        return;
    }
    if (!form_.confirm(kind)) {
        return;
    }
    remember();
    auto [match, owners] = seating_.match_of(form_);
    const auto first_race = std::exchange(options_.first_race, std::nullopt);
    match.setup.seed = first_race ? first_race->seed : context().fresh_seed();
    match.record_to = options_.record_to;
    owners_ = owners;
    select(0);
    form_.make_series(match, kind, [this](const Series& series) {
        if (series.schedule().has_standings()) {
            show_standings(series);
        } else {
            begin_race(series);
        }
    });
}

// Its screen opens once the guests have seen the end of the last race.
void HostScreen::begin_race(const Series& series) {
    Offer offer = offer_of(series, owners_, context());
    offer.begins = true;
    if (send(offer)) {
        series_ = series;
        save_race_begun(*series_, context().store);
    }
}

void HostScreen::open_race() {
    opened_ = host_.race();
    close_above();
    open<OnlineRaceScreen>(host_, series_.value(),
                           LobbyHooks{.sequel = [this](const Series& over) { return sequel(over); },
                                      .menu_items = [this] { return race_menu_items(); },
                                      .back_to_lobby = [this] { back_to_lobby(); },
                                      .warning = Message{"net.leave.host"}});
}

void HostScreen::show_standings(const Series& so_far) {
    series_ = so_far;
    const auto show_guests = [this](const Series& standings) {
        send(offer_of(standings, owners_, context()));
    };
    close_above();
    open<StandingsScreen>(so_far,
                          StandingsHooks{.shown = show_guests,
                                         .start = [this](const Series& next) { begin_race(next); },
                                         .left = [this] { back_to_lobby(); }});
}

void HostScreen::back_to_lobby() {
    close_above();
    host_.call_off();
    series_.reset();
    shown_.reset();
    form_.reload();
}

void HostScreen::close_above() {
    context().transitions.push_back({Transition::Close::above, this});
}

Sequel HostScreen::sequel(const Series& series) {
    const auto go_on = [this, series] {
        if (series.schedule().has_standings()) {
            show_standings(series);
        } else {
            begin_race(series.next(context()));
        }
    };
    Sequel choices = sequel_of(
        series, go_on, [this, series] { begin_race(series.on_next_map(context())); },
        [this] { back_to_lobby(); });
    choices.others.back().label = Message{"online.to_lobby"};
    return choices;
}

MenuItems HostScreen::race_menu_items() {
    MenuItems entries{{Message{"online.to_lobby"}, [this] {
                           confirm(context(), Message{"online.to_lobby.question"},
                                   "online.to_lobby", [this] { back_to_lobby(); });
                       }}};
    for (const MachineId guest : guest_machines) {
        if (host_.member(guest)) {
            const std::string names = shorten(host_.offered_race().value().names_at(guest), 30);
            const auto ask = [this, guest] {
                confirm(context(), Message{"host.remove.note"}, "host.remove",
                        [this, guest] { host_.remove(guest, Answer::removed); });
            };
            entries.push_back({Message{"online.remove", names}, ask});
        }
    }
    return entries;
}

} // namespace rally86
