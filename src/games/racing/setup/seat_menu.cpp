#include "games/racing/setup/seat_menu.hpp"

#include "core/text.hpp"
#include "games/racing/setup/names_screen.hpp"
#include "screen/livery.hpp"

namespace rally86 {

namespace {

constexpr Rect seat_box = whole_screen.centred({48, 15});

Message occupant_of(const Context& context, Seat seat, Player player) {
    if (const auto level = level_of(player)) {
        return Message{"setup.rival", name_of(*level), message_for("rival", *level)};
    }
    if (player == Player::human && !context.settings.names[seat].empty()) {
        return Message::literal(context.settings.names[seat]);
    }
    return message_for("player", player);
}

Message note_on(const Context& context, Seat seat, Player player) {
    if (player == Player::my_match) {
        const Level level = level_of(MyMatch{}, context.settings).value();
        return Message{"setup.player.note.match", occupant_of(context, seat, player_of(level))};
    }
    return message_for("setup.player.note", player);
}

} // namespace

MenuItem driver_item(const Context& context, Seat seat, SeatChoices& choices, Message label,
                     bool may_be_empty) {
    const auto change = [may_be_empty, &player = choices.player](int step) {
        player = cycle(player, step);
        if (player == Player::nobody && !may_be_empty) {
            player = cycle(player, step);
        }
    };
    return {.label = std::move(label),
            .value = occupant_of(context, seat, choices.player),
            .adjust = change,
            .description = note_on(context, seat, choices.player)};
}

MenuItem seat_item(Context& context, Seat seat, Choices& choices, int most_head_start,
                   bool may_be_empty) {
    const Message number{"seat.title", static_cast<int>(seat) + 1};
    // The row stays, so that a change of rules does not move the cursor.
    if (!choices.has_car_for(seat)) {
        return {.label = number,
                .value = Message::literal("—"),
                .description = Message{"setup.two_cars_only"}};
    }
    Match line_up{.setup = {.rules = choices.rules}};
    PerSeat<Player> players;
    std::ranges::transform(choices.seats.values, players.values.begin(), &SeatChoices::player);
    const std::optional<CarId> car = line_up.line_up(players)[seat];
    MenuItem entry =
        driver_item(context, seat, choices.seats[seat],
                    car ? Message{"setup.player", encode(sign_of(*car))} : number, may_be_empty);
    const SeatMenu::Limits limits{ruleset_of(choices.rules).assists, most_head_start, may_be_empty,
                                  line_up.people()};
    entry.choose = [&context, seat, &choices, limits] {
        context.open(std::make_shared<SeatMenu>(context, seat, choices.seats[seat], limits));
    };
    return entry;
}

MenuItems SeatsBox::items() {
    MenuItems entries = rows_();
    entries.push_back(set_apart({Message{"entry.done"}, [this] { close(); }}));
    return entries;
}

Rect SeatsBox::frame() const {
    return whole_screen.centred({seat_box.width, menu_size().height + 9});
}

Rect SeatsBox::menu_area() const {
    return frame().inset(2, 2);
}

void SeatsBox::draw(Canvas& canvas) const {
    const Rect area = frame();
    canvas.panel(area, text("standings.drivers.title"));
    draw_menu(canvas);
    draw_description(canvas, {area.x + 2, area.bottom() - 6, area.width - 4, 5});
}

void SeatMenu::update(const Input& /*input*/) {
    if (visitor_ && !visitor_->is_there()) {
        close();
    }
}

MenuItems SeatMenu::occupant_items() {
    if (visitor_) {
        return {{.label = Message{"seat.driver"}, .value = Message::literal(visitor_->name)}};
    }
    MenuItems entries{
        driver_item(context(), seat_, choices_, Message{"seat.driver"}, limits_.may_be_empty)};
    if (choices_.player == Player::human) {
        entries.front().description = Message{"seat.driver.note"};
        People people = limits_.people;
        people[seat_] = true;
        entries.push_back(names_item(context(), people));
    }
    return entries;
}

MenuItems SeatMenu::items() {
    MenuItems entries = occupant_items();
    if ((visitor_ || choices_.player == Player::human) && limits_.assists) {
        entries.push_back(with_description(choice_item("seat.help", choices_.assist),
                                           message_for("seat.help.note", choices_.assist)));
    }
    if ((visitor_ || choices_.player != Player::nobody) && limits_.most_head_start > 0) {
        entries.push_back(with_description(
            number_item("setup.head_start", choices_.head_start, {0, limits_.most_head_start}),
            Message{"seat.head_start.note"}));
    }
    if (visitor_) {
        entries.push_back(with_description({Message{"host.remove"}, visitor_->remove},
                                           Message{"host.remove.note"}));
    }
    entries.push_back(set_apart({Message{"entry.done"}, [this] { close(); }}));
    return entries;
}

Rect SeatMenu::menu_area() const {
    return seat_box.inset(2, 2);
}

void SeatMenu::draw(Canvas& canvas) const {
    canvas.panel(seat_box, text("seat.title", static_cast<int>(seat_) + 1),
                 colour_of(usual_car(seat_)));
    draw_menu(canvas);
    draw_description(canvas, {seat_box.x + 2, seat_box.y + 9, seat_box.width - 4, 5});
}

} // namespace rally86
