#include "games/racing/online/host_screen.hpp"

#include "core/text.hpp"
#include "games/racing/online/network_choices.hpp"
#include "games/racing/setup/seat_menu.hpp"

namespace rally86 {

namespace {

/// The event's remembered choices, but for who is in the seats.
RaceForm form_for(Context& context, Event event, const PerSeat<SeatChoices>& seats) {
    Choices choices = load_choices(context.store, event);
    choices.seats = seats;
    return {context, event, choices, Venue::network};
}

/// The host's own drivers of a saved series, people and computers, in the order of their cars.
PerSeat<SeatChoices> with_drivers_of(const Progress& progress, PerSeat<SeatChoices> seats) {
    int next = 0;
    for (const CarId car : all_cars) {
        const Competitor* driver = progress.roster.holder_of(car);
        if (driver == nullptr || driver->from_pack) {
            continue;
        }
        const Seat* own = std::get_if<Seat>(&driver->control);
        const int index =
            std::min(own != nullptr ? static_cast<int>(*own) : next, count_of(all_seats) - 1);
        if (!std::holds_alternative<Remote>(driver->control)) {
            seats[item(all_seats, index)].player = player_of(driver->control);
        }
        next = index + 1;
    }
    return seats;
}

RaceForm first_form(Context& context, const HostOptions& options) {
    if (const auto& race = options.first_race) {
        return {context, race->event, race->choices, Venue::network};
    }
    constexpr SeatChoices empty{Player::nobody};
    RaceForm form = form_for(context, load_network_choices(context.store).hosted,
                             {{{{}, empty, empty, empty}}});
    if (const Progress* saved = form.progress_of_save()) {
        form.choices().seats = with_drivers_of(*saved, form.choices().seats);
    }
    return form;
}

bool looks_the_same(const Series& one, const Series& other) {
    const Match& a = one.match();
    const Match& b = other.match();
    // The set-ups alone would take a renamed map for the same one.
    return one.event() == other.event() && one.schedule().pack() == other.schedule().pack() &&
           one.choices().cup == other.choices().cup && a.setup.track == b.setup.track &&
           a.names == b.names && a.setup == b.setup;
}

} // namespace

HostScreen::HostScreen(Context& context, Host& host, Endpoint listening, HostOptions options,
                       OnStart on_start, Callback on_leave)
    : MenuScreen(context), host_(host), options_(std::move(options)),
      on_start_(std::move(on_start)), on_leave_(std::move(on_leave)),
      advertiser_(context, listening, !options_.listen), form_(first_form(context, options_)),
      saved_(form_.choices()), guests_(context, host, form_.choices(), options_.guests) {}

// The map, speed, rules and goal are those of the event at home too. The seats are not.
void HostScreen::remember() {
    Choices choices = form_.choices();
    choices.seats = saved_.seats;
    if (choices != saved_) {
        saved_ = choices;
        choices.seats = load_choices(context().store, form_.event()).seats;
        save_choices(context().store, form_.event(), choices);
    }
}

std::vector<Seat> HostScreen::seats_for_gamepads() const {
    return line_up().match.seats();
}

void HostScreen::update(const Input& /*input*/) {
    form_.poll();
    guests_.ask_about_next_guest();
    start_when_gathered();
}

void HostScreen::sync_guests(HostPhase phase) {
    guests_.sync(phase);
    advertiser_.tick(guests_.free_seats());
    for (const Ipv4 ip : advertiser_.own_ips()) {
        host_.answer_at(ip);
    }
    if (phase == HostPhase::lobby) {
        show_lobby_to_guests();
    } else if (phase == HostPhase::between_races) {
        guests_.ask_about_next_guest();
    }
}

void HostScreen::start_when_gathered() {
    // The round trips are measured in this time, and the input delay is chosen by them.
    constexpr Ticks time_to_settle = ticks_per_second;
    gathered_for_ = options_.guests > 0 && guests_.still_awaited() == 0 ? gathered_for_ + 1 : 0;
    if (gathered_for_ == time_to_settle) {
        start(Start::anew);
    }
}

void HostScreen::show_lobby_to_guests() {
    if (host_.guests().empty() || !form_.schedule().usable()) {
        shown_.reset();
        return;
    }
    OnlineMatch now = line_up();
    now.match.names = driver_names(now.match, context());
    const Series series = form_.series_from(now.match);
    if (shown_ && shown_owners_ == now.owners && looks_the_same(*shown_, series)) {
        return;
    }
    shown_ = series;
    shown_owners_ = now.owners;
    if (!now.match.setup.solo()) {
        send_offer(host_, offer_of(series, now.owners, context()), context());
    }
}

void HostScreen::start(Start kind) {
    options_.guests = 0;
    guests_.stop_awaiting();
    const bool is_alone = host_.guests().empty() || line_up().match.setup.solo();
    if (is_alone || !guests_.seating().has_a_car_for_all(form_.choices())) {
        context().refuse(is_alone ? "host.alone" : "setup.two_cars_only");
        return;
    }
    if (!form_.confirm(kind)) {
        return;
    }
    remember();
    OnlineMatch online = line_up();
    Match& match = online.match;
    const auto first_race = std::exchange(options_.first_race, std::nullopt);
    match.setup.seed = first_race ? first_race->seed : context().fresh_seed();
    match.record_to = options_.record_to;
    select(0);
    form_.make_series(match, kind, [this, owners = online.owners](const Series& series) {
        on_start_(series, owners);
    });
}

void HostScreen::reopen() {
    shown_.reset();
    form_.reload();
}

MenuItems HostScreen::start_items() {
    Message about = host_.guests().empty() ? Message{"host.no_guests"} : form_.about();
    if (guests_.still_awaited() > 0) {
        about = Message{"host.awaits", guests_.still_awaited()};
    }
    return form_.start_items(about, [this](Start kind) { start(kind); });
}

MenuItem HostScreen::seat_item(Seat seat, int most_head_start) {
    SeatChoices& choices = form_.choices().seats[seat];
    const Message label{"seat.title", static_cast<int>(seat) + 1};
    SeatMenu::Limits limits{.assists = ruleset_of(form_.choices().rules).assists,
                            .most_head_start = most_head_start,
                            .may_be_empty = seat != Seat::first,
                            .people = line_up().match.people()};
    MenuItem row = driver_item(context(), seat, choices, label, limits.may_be_empty);
    row.choose = [this, seat, &choices, limits] { open<SeatMenu>(seat, choices, limits); };

    if (const std::optional<GuestSeat>& guest = guests_.seating().guest_in(seat)) {
        const SeatMenu::Visitor visitor{
            .name = guests_.seating().name_in(seat, form_, context()),
            .is_there = [this, seat] { return guests_.seating().guest_in(seat).has_value(); },
            .remove = [this, machine = guest->machine] { host_.remove(machine, Answer::removed); }};
        row = {.label = label,
               .choose = [=, this, &choices] { open<SeatMenu>(seat, choices, limits, visitor); },
               .value = Message::literal(visitor.name),
               .description = Message{"host.guest.note"}};
    } else if (!form_.choices().has_car_for(seat)) {
        row = {.label = label,
               .value = Message::literal("—"),
               .description = Message{"setup.two_cars_only"}};
    } else if (choices.player == Player::nobody) {
        row.value = Message{"host.free"};
        row.description = Message{"host.free.note"};
    }
    return row;
}

MenuItems HostScreen::seat_items(HostPhase phase) {
    const bool is_lobby = phase == HostPhase::lobby;
    MenuItems rows;
    for (const Seat seat : all_seats) {
        rows.push_back(seat_item(seat, is_lobby ? form_.most_head_start() : 0));
    }
    return rows;
}

MenuItem HostScreen::event_item() {
    const auto change = [this](int step) {
        remember();
        form_ =
            form_for(context(), next_in(hosted_events, form_.event(), step), form_.choices().seats);
        saved_ = form_.choices();
        remember_hosted(context().store, form_.event());
    };
    return {.label = Message{"host.event"},
            .value = message_for("game", form_.event()),
            .adjust = change,
            .description = message_for("about", form_.event())};
}

MenuItems HostScreen::items() {
    MenuItems entries = start_items();
    std::ranges::move(seat_items(HostPhase::lobby), std::back_inserter(entries));
    entries.push_back(event_item());
    for (MenuItem& entry : form_.items()) {
        entry.apart = false;
        entries.push_back(std::move(entry));
    }
    if (auto router = advertiser_.router_item()) {
        entries.push_back(std::move(*router));
    }
    return entries;
}

void HostScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("game.host"));
    canvas.panel({1, 2, 34, 15});
    draw_menu(canvas);

    const auto [match, owners] = line_up();
    draw_roster(canvas, match, owners, host_.roster(), context());
    if (guests_.free_seats().count > 0) {
        canvas.write(roster_area.inset(6, 1).row(match.setup.cars), text("roster.free"),
                     {Colour::dim});
    }
    form_.draw_card(canvas, {36, 2, 41, 21}, selected() == 0);
    const Rect address_row = whole_screen.inset(1, 0).row(23);
    canvas.write(address_row,
                 shorten(text(advertiser_.addresses(address_row.width)), address_row.width),
                 {Colour::good}, Align::centre);
    if (const std::optional<Message> watchers = guests_.watchers_line()) {
        canvas.write(address_row.row(1), shorten(text(*watchers), address_row.width), {},
                     Align::centre);
    }
    draw_description(canvas, {3, 25, 72, 4});
}

} // namespace rally86
