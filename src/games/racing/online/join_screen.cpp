#include "games/racing/online/join_screen.hpp"

#include "core/text.hpp"
#include "games/racing/setup/names_screen.hpp"
#include "screen/widgets/text_entry.hpp"

namespace rally86 {

namespace {

Message state_of(const Advert& advert) {
    if (advert.version.protocol != protocol_version) {
        return Message{"join.other_version"};
    }
    if (advert.racing) {
        return Message{"join.racing"};
    }
    return advert.free_seats == 0 ? Message{"join.full"} : Message{"join.seats", advert.free_seats};
}

/// A host on the same network has an address that begins as this machine's does. That saves most of
/// the presses on a gamepad, and would only be in the way at a keyboard.
std::string likely_start(const Context& context) {
    const std::vector<Ipv4> own =
        context.device == Device::gamepad ? context.network->own_addresses() : std::vector<Ipv4>{};
    const std::string address = own.empty() ? "" : ip_text(own.front());
    return address.substr(0, address.rfind('.') + 1);
}

} // namespace

JoinScreen::JoinScreen(Context& context, std::function<void(JoinOptions)> on_join)
    : MenuScreen(context), on_join_(std::move(on_join)),
      remembered_(load_network_choices(context.store)) {
    try {
        finder_.emplace(*context.network);
    } catch (const Failure& failure) {
        context.notify(failure.message());
    }
}

int JoinScreen::listed() const {
    return std::max(finder_ ? count_of(finder_->games()) : 0, 1);
}

// It looks only while it is on top, and so not through the races.
void JoinScreen::update(const Input& /*input*/) {
    if (!finder_) {
        return;
    }
    const int listed_before = listed();
    finder_->tick();
    // Below the list, the cursor stays on its row as games come and go.
    if (selected() >= listed_before) {
        select(selected() + listed() - listed_before);
    }
}

void JoinScreen::join(const Address& address) {
    if (finder_) {
        finder_->forget_games();
    }
    select(0);
    const auto seats = std::span{all_seats}.first(static_cast<std::size_t>(remembered_.people));
    const auto go = [on_join = on_join_,
                     options = JoinOptions{.host = address,
                                           .players = {seats.begin(), seats.end()},
                                           .wish = Wish::drive_or_watch}] { on_join(options); };
    const auto is_nameless = [this](Seat seat) { return context().settings.names[seat].empty(); };
    if (remembered_.has_asked_names || std::ranges::none_of(seats, is_nameless)) {
        go();
        return;
    }
    open<NamesScreen>(people(), [this, go] {
        remembered_.has_asked_names = true;
        remember_names_asked(context().store);
        go();
    });
}

People JoinScreen::people() const {
    People here;
    std::fill_n(here.values.begin(), remembered_.people, true);
    return here;
}

void JoinScreen::join_typed(const Address& address) {
    remember_address(context().store, address);
    remembered_ = load_network_choices(context().store);
    join(address);
}

void JoinScreen::type_address(const std::string& initial) {
    const auto read = [this](const std::string& typed) {
        try {
            join_typed(parse_address(typed));
        } catch (const Failure& failure) {
            if (!typed.empty()) {
                context().refuse(failure.message());
                type_address(typed);
            }
        }
    };
    open<TextEntry>(TextEntry::Request{.title = Message{"join.address"},
                                       .initial = initial,
                                       .longest = longest_address,
                                       .done = read,
                                       .is_a_draft = true,
                                       .board = TextEntry::Board::address});
}

MenuItem JoinScreen::game_item(const FoundGame& game) {
    const Advert& advert = game.advert;
    const Address address = address_of(game.at);
    const bool suits = advert.version.protocol == protocol_version;
    return {.label = Message{advert.name.empty() ? "join.game_at" : "join.game",
                             advert.name.empty() ? address_text(address) : advert.name},
            .choose = [this, address] { join(address); },
            .value = state_of(advert),
            .description = suits ? Message{"join.game.note", address_text(address)}
                                 : Message{"net.answer.wrong_version",
                                           version_words(advert.version), version_words({})}};
}

MenuItem JoinScreen::people_item() {
    MenuItem row = number_item("join.people", remembered_.people, {1, most_people_at_a_guest});
    row.adjust = [this, adjust = row.adjust](int step) {
        adjust(step);
        remember_people(context().store, remembered_.people);
    };
    return set_apart(with_description(std::move(row), Message{"join.people.note"}));
}

MenuItems JoinScreen::items() {
    MenuItems entries;
    for (const FoundGame& game : finder_ ? finder_->games() : std::vector<FoundGame>{}) {
        entries.push_back(game_item(game));
    }
    if (entries.empty()) {
        entries.push_back(
            with_description({Message{"join.looking"}}, Message{"join.looking.note"}));
    }

    entries.push_back({.label = Message{"join.type"},
                       .choose = [this] { type_address(likely_start(context())); },
                       .description = Message{"join.type.note"},
                       .apart = true});
    for (const Address& address : remembered_.addresses) {
        const std::string shown = shorten(address_text(address), 42);
        entries.push_back({.label = Message::literal(shown),
                           .choose = [this, address] { join_typed(address); },
                           .value = Message{"join.recent"},
                           .description = Message{"join.game.note", shown}});
    }

    entries.push_back(people_item());
    MenuItem names = with_description(names_item(context(), people()), Message{"join.name.note"});
    names.value = Message::literal(context().player_name(Seat::first));
    entries.push_back(std::move(names));
    return entries;
}

void JoinScreen::draw(Canvas& canvas) const {
    draw_page(canvas, text("game.join"));
    const Rect menu = menu_area();
    canvas.panel(Rect{menu.x, menu.y, menu.width, menu_size().height}.inset(-1, -1),
                 text("join.here"));
    draw_menu(canvas);
    // The steps give way to a long list.
    if (const Rect steps{menu.x - 1, 16, menu.width + 2, 7};
        menu.y + menu_size().height < steps.y) {
        canvas.panel(steps);
        canvas.write_lines(steps.inset(4, 2), text("join.steps"), {Colour::dim});
    }
    draw_description(canvas, {3, 24, 72, 4});
}

} // namespace rally86
