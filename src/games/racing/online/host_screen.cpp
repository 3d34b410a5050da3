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

RaceForm first_form(Context& context, const HostOptions& options) {
    if (const auto& race = options.first_race) {
        return {context, race->event, race->choices, Venue::network};
    }
    constexpr SeatChoices empty{Player::nobody};
    return form_for(context, load_network_choices(context.store).hosted,
                    {{{{}, empty, empty, empty}}});
}

} // namespace

HostScreen::HostScreen(Context& context, Host& host, Endpoint listening, HostOptions options,
                       OnStart on_start, Callback on_leave)
    : MenuScreen(context), host_(host), options_(std::move(options)),
      on_start_(std::move(on_start)), on_leave_(std::move(on_leave)),
      advertiser_(context, listening, !options_.listen), form_(first_form(context, options_)),
      saved_(form_.choices()) {}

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
    return seating_.match_of(form_).match.seats();
}

void HostScreen::update(const Input& /*input*/) {
    if (!is_in_series_) {
        form_.poll();
        answer_join_requests();
    }
}

void HostScreen::start(Start kind) {
    options_.guests = 0;
    if (seating_.machines() == 0 || !seating_.has_a_car_for_all(form_.choices())) {
        context().refuse(seating_.machines() == 0 ? "host.alone" : "setup.two_cars_only");
        return;
    }
    if (!form_.confirm(kind)) {
        return;
    }
    remember();
    OnlineMatch online = seating_.match_of(form_);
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
    is_in_series_ = false;
    shown_.reset();
    form_.reload();
}

MenuItems HostScreen::start_items() {
    Message about = seating_.machines() == 0 ? Message{"host.no_guests"} : form_.about();
    if (options_.guests > seating_.machines()) {
        about = Message{"host.awaits", options_.guests - seating_.machines()};
    }
    return form_.start_items(about, [this](Start kind) { start(kind); });
}

MenuItem HostScreen::seat_item(Seat seat) {

    SeatChoices& choices = form_.choices().seats[seat];
    const Message label{"seat.title", static_cast<int>(seat) + 1};
    SeatMenu::Limits limits{.assists = ruleset_of(form_.choices().rules).assists,
                            .most_head_start = form_.most_head_start(),
                            .may_be_empty = seat != Seat::first,
                            .people = seating_.match_of(form_).match.people()};
    MenuItem row = driver_item(context(), seat, choices, label, limits.may_be_empty);
    row.choose = [this, seat, &choices, limits] { open<SeatMenu>(seat, choices, limits); };

    if (const std::optional<GuestSeat>& guest = seating_.guest_in(seat)) {
        const SeatMenu::Visitor visitor{
            .name = seating_.name_in(seat, form_, context()),
            .is_there = [this, seat] { return seating_.guest_in(seat).has_value(); },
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
    row.apart = seat == Seat::first;
    return row;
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
            .description = message_for("about", form_.event()),
            .apart = true};
}

MenuItems HostScreen::items() {
    MenuItems entries = start_items();
    for (const Seat seat : all_seats) {
        entries.push_back(seat_item(seat));
    }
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

    const auto [match, owners] = seating_.match_of(form_);
    draw_roster(canvas, match, owners, host_.roster(), context());
    if (free_seats().count > 0) {
        canvas.write(roster_area.inset(6, 1).row(match.setup.cars), text("roster.free"),
                     {Colour::dim});
    }
    form_.schedule().draw_card(canvas, {36, 2, 41, 21}, context());
    const Rect address_row = whole_screen.inset(1, 0).row(23);
    canvas.write(address_row,
                 shorten(text(advertiser_.addresses(address_row.width)), address_row.width),
                 {Colour::good}, Align::centre);
    draw_description(canvas, {3, 25, 72, 4});
}

} // namespace rally86
