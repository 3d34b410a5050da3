#include "games/racing/online/guest_screen.hpp"

#include "core/text.hpp"
#include "games/racing/maps/keep_map.hpp"
#include "games/racing/online/roster.hpp"
#include "games/racing/results/standings_view.hpp"
#include "games/racing/series/house_line.hpp"

namespace rally86 {

namespace {

void draw_facts(Canvas& canvas, Rect area, const Series& series, const Context& context) {
    const RaceSetup& setup = series.match().setup;
    // In the lobby, a championship has no race yet.
    const bool match_is_known = series.event() != Event::championship || setup.track;
    int row = 0;
    const auto add = [&](const Message& label, const Message& value) {
        canvas.write(area.row(row), context.text(label), {Colour::dim});
        canvas.write(area.row(row++), context.text(value), {}, Align::right);
    };
    const bool is_in_a_mode = !series.schedule().has_standings() && setup.mode != RaceMode::usual;
    add(Message{"host.event"},
        is_in_a_mode ? message_for("game", setup.kind()) : message_for("game", series.event()));
    if (match_is_known) {
        add(Message{"setup.speed"}, Message::literal(std::to_string(setup.speed)));
        add(Message{"setup.rules"}, message_for("setup.rules", setup.rules));
    }
    if (!series.schedule().has_standings()) {
        add(message_for("setup.goal", setup.kind()), Message::literal(std::to_string(setup.goal)));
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

void GuestScreen::show(const Series& series) {
    series_ = series;
    map_ = map_of(series.match().setup, context());
}

MenuItems GuestScreen::items() {
    if (!series_) {
        return {{Message{"guest.cancel"}, on_leave_}};
    }
    MenuItems entries;
    if (guest_.has_cars(guest_.me())) {
        entries.push_back({.label = Message{"guest.ready"},
                           .value = Message{guest_.is_ready() ? "guest.yes" : "guest.no"},
                           .adjust = [this](int /*step*/) { guest_.set_ready(!guest_.is_ready()); },
                           .description = Message{"guest.ready.note"}});
    }
    if (const SharedTrack track = series_->match().setup.track) {
        entries.push_back(keep_map_item(track, context()));
    }
    entries.push_back({Message{"net.leave"}, on_leave_});
    return entries;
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
        return Message{guest_.answer() == Answer::host_closed ? "net.answer.host_closed"
                                                              : "online.host_silent"};
    }
    if (!series_) {
        return Message{"guest.seated"};
    }
    return guest_.has_cars(guest_.me()) ? Message{"guest.waits"}
                                        : message_for("guest.no_car", guest_.wish());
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
        draw_map_card(canvas, card, map_, match.setup.speed, context());
    }
    draw_house_line(canvas, series_->house_rules_ahead(), context());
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
            draw_standings(canvas, *series_, guest_.race() ? nullptr : &map_, presences_in(guest_),
                           context());
        } else {
            draw_lobby(canvas);
        }
        canvas.write(whole_screen.row(23), text(status()), {silent ? Colour::danger : Colour::good},
                     Align::centre);
    }
    draw_menu(canvas);
}

} // namespace rally86
