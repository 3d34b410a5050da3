#include "games/racing/online/guest_screen.hpp"

#include "core/text.hpp"
#include "games/racing/maps/keep_map.hpp"
#include "games/racing/results/standings_view.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

namespace {

/// The host names a person who has set no name, by the number of the seat there.
std::vector<std::string> names_for_host(const std::vector<Entrant>& players,
                                        const Context& context) {
    std::vector<std::string> names;
    for (const Entrant& player : players) {
        const Seat* seat = std::get_if<Seat>(&player);
        names.push_back(seat != nullptr
                            ? context.settings.names[*seat]
                            : driver_name({.entrants = {{player}}}, CarId::first, context));
    }
    return names;
}

void draw_facts(Canvas& canvas, Rect area, const Series& series, const Context& context) {
    const RaceSetup& setup = series.match().setup;
    // In the lobby, a championship has no race yet.
    const bool match_is_known = series.schedule().race_titles().empty() || setup.track;
    int row = 0;
    const auto add = [&](const Message& label, const Message& value) {
        canvas.write(area.row(row), context.text(label), {Colour::dim});
        canvas.write(area.row(row++), context.text(value), {}, Align::right);
    };
    add(Message{"host.event"}, message_for("game", series.event()));
    if (match_is_known) {
        add(Message{"setup.speed"}, Message::literal(std::to_string(setup.speed)));
        add(Message{"setup.rules"}, message_for("setup.rules", setup.rules));
    }
    if (!series.schedule().has_standings()) {
        add(message_for("setup.goal", setup.game), Message::literal(std::to_string(setup.goal)));
    }
    for (const CarId car : first_cars(setup.cars)) {
        const std::string sign = encode(sign_of(car));
        std::string favours = setup.assists[car] == Assist::none ? "" : "★";
        if (setup.head_start[car] > 0) {
            favours += " +" + std::to_string(setup.head_start[car]);
        }
        if (!favours.empty()) {
            add(Message{"guest.favours", sign}, Message::literal(favours));
        }
    }
}

} // namespace

GuestScreen::GuestScreen(Context& context, JoinOptions options)
    : MenuScreen(context, {.punctual = true}), options_(std::move(options)),
      seat_(context.store, options_.host, names_for_host(options_.players, context)),
      guest_(*context.network, options_.host, names_for_host(options_.players, context),
             seat_.ticket() ? *seat_.ticket() : context.network->fresh_ticket()) {}

void GuestScreen::leave() {
    guest_.say_goodbye();
    // One that has lost the host may yet come back to its car.
    if ((guest_.is_seated() || guest_.ending()) && guest_.host_silence() < noticed_silence &&
        seat_.ticket() == guest_.ticket()) {
        seat_.give_up();
    }
}

void GuestScreen::tick() {
    guest_.tick();
    if (const std::optional<Message>& ending = guest_.ending()) {
        close_because(*ending);
        return;
    }
    if (guest_.is_seated() && !std::exchange(seat_is_stored_, true)) {
        seat_.keep(guest_.ticket());
    }
    if (guest_.offered_race() && guest_.offered_race()->offer.number != offer_) {
        try {
            read_new_offer();
        } catch (const Failure& failure) {
            close_because(Message{"net.bad_race", failure.message()});
            return;
        }
    }
    watch_.update(guest_, context());
}

void GuestScreen::close_because(const Message& reason) {
    if (options_.from_command_line && !guest_.is_seated()) {
        context().failures.push_back(reason);
    }
    close();
    context().open(failure_box(context(), reason));
}

void GuestScreen::read_new_offer() {
    const OfferedRace& offered_race = guest_.offered_race().value();
    offer_ = offered_race.offer.number;
    series_ = series_of(offered_race, guest_.me(), options_.players, options_.record_to);
    map_ = map_of(offered_race.start.setup, context());

    const std::shared_ptr<SharedRace> last = std::exchange(opened_, guest_.race());
    if (last && !last->revealed().over() && !last->is_desynced()) {
        close_above();
        context().notify(Message{watch_.is_cut_off() ? "net.race_missed" : "net.race_called_off"});
    }
    if (guest_.race()) {
        open_race();
    }
}

void GuestScreen::open_race() {
    close_above();
    open<OnlineRaceScreen>(guest_, series_.value(),
                           LobbyHooks{.sequel = [this](const Series& over) { return sequel(over); },
                                      .menu_items = [] { return MenuItems{}; },
                                      .back_to_lobby = [this] { close_above(); },
                                      .warning = Message{"net.leave.guest"}});
}

Sequel GuestScreen::sequel(const Series& series) {
    if (guest_.race()) {
        series_ = series;
    }
    const auto get_ready = [this] {
        guest_.set_ready(true);
        close_above();
    };
    Sequel choices{.again = {Message{"online.ready"}, get_ready},
                   .others = {{Message{"online.to_lobby"}, [this] { close_above(); }}}};
    if (const SharedTrack track = series.match().setup.track) {
        choices.others.push_back(keep_map_item(track, context()));
    }
    return choices;
}

void GuestScreen::close_above() {
    context().transitions.push_back({Transition::Close::above, this});
}

void GuestScreen::ask_to_leave() {
    if (guest_.is_seated()) {
        confirm(context(), Message{"net.leave.guest"}, "net.leave", [this] { close(); });
    } else {
        context().play(Cue::back);
        close();
    }
}

MenuItems GuestScreen::items() {
    if (!series_) {
        return {{Message{"guest.cancel"}, [this] { ask_to_leave(); }}};
    }
    MenuItems entries{{.label = Message{"guest.ready"},
                       .value = Message{guest_.is_ready() ? "guest.yes" : "guest.no"},
                       .adjust = [this](int /*step*/) { guest_.set_ready(!guest_.is_ready()); },
                       .description = Message{"guest.ready.note"}}};
    if (const SharedTrack track = series_->match().setup.track) {
        entries.push_back(keep_map_item(track, context()));
    }
    entries.push_back({Message{"net.leave"}, [this] { ask_to_leave(); }});
    return entries;
}

Shortcuts GuestScreen::shortcuts() {
    Shortcuts table = menu_shortcuts();
    table.push_back({back_keys(), "keys.back", [this] { ask_to_leave(); }});
    return table;
}

Rect GuestScreen::menu_area() const {
    if (!series_) {
        return {30, 18, 18, 0};
    }
    return shows_standings() ? Rect{22, 25, 34, 0} : Rect{2, 3, 32, 0};
}

Message GuestScreen::status() const {
    if (!guest_.is_seated()) {
        const std::optional<Answer> answer = guest_.answer();
        return answer ? message_for("net.answer", *answer)
                      : Message{"guest.calling", shorten(address_text(guest_.address()), 60)};
    }
    if (guest_.host_silence() >= noticed_silence) {
        return Message{"online.host_silent"};
    }
    if (!series_) {
        return Message{"guest.seated"};
    }
    const bool has_a_car = guest_.offered_race()->cars_of(guest_.me()) != OwnCars{};
    return Message{has_a_car ? "guest.waits" : "guest.no_car"};
}

void GuestScreen::draw_lobby(Canvas& canvas) const {
    const Match& match = series_->match();
    canvas.panel({1, 2, 34, 15});
    draw_facts(canvas, {3, 7, 30, 8}, *series_, context());
    draw_roster(canvas, match, guest_.offered_race()->offer.owners, guest_.roster(), context());
    const Rect card{36, 2, 41, 21};
    if (series_->schedule().has_standings() && !match.setup.track) {
        series_->schedule().draw_card(canvas, card, context());
    } else {
        draw_map_card(canvas, card, map_, context());
    }
    draw_description(canvas, {3, 25, 72, 4});
}

void GuestScreen::draw(Canvas& canvas) const {
    draw_page(canvas, shows_standings() ? series_title(*series_, context()) : text("net.title"));
    const bool silent = guest_.is_seated() && guest_.host_silence() >= noticed_silence;
    if (!series_) {
        const Rect box{12, 9, 54, 12};
        canvas.panel(box);
        canvas.write_lines(box.inset(3, 3), text(status()), {}, Align::centre);
    } else {
        if (shows_standings()) {
            draw_standings(canvas, *series_, guest_.race() ? nullptr : &map_, context());
        } else {
            draw_lobby(canvas);
        }
        canvas.write(whole_screen.row(23), text(status()), {silent ? Colour::danger : Colour::good},
                     Align::centre);
    }
    draw_menu(canvas);
}

} // namespace rally86
