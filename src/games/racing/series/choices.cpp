#include "games/racing/series/choices.hpp"

#include "files/formats/house_json.hpp"
#include "files/store/table.hpp"

namespace rally86 {

namespace {

SeatChoices read_seat(const Fields& fields, bool may_be_empty) {
    SeatChoices choices{may_be_empty ? Player::nobody : Player::human};
    const Json* stated = fields.find("player");
    const auto rival = stated != nullptr ? whole_number(*stated, rival_numbers) : std::nullopt;
    choices.player =
        rival ? player_of(rival_numbered(*rival)) : fields.keyword("player", choices.player);
    choices.assist = fields.keyword("help", choices.assist);
    choices.head_start = fields.number("head_start", {0, goals.most - 1}, 0);
    return choices;
}

using RememberedChoices = Table<Event, Choices>;

RememberedChoices choices_table(Store& store) {
    const auto read = [](const std::string& name, const Fields& fields) {
        const auto event = from_name<Event>(name);
        std::optional<RememberedChoices::Entry> entry;
        if (event) {
            entry = {*event, read_choices(fields, *event)};
            fill_needed_seats(entry->second, *event);
        }
        return entry;
    };
    const auto write = [](Event event, const Choices& choices, Json& json) {
        json["house"] = nullptr; // Or the keys of the old house rules would stay.
        json.merge_patch(choices_json(choices));
        return std::string{name_of(event)};
    };
    return {store,
            {.path = store.folders().config / "setup.json", .notice = "store.bad_option"},
            read,
            write};
}

} // namespace

void seat_drivers(Match& match, const PerSeat<SeatChoices>& seats, int most_head_start) {
    PerSeat<Player> players;
    std::ranges::transform(seats.values, players.values.begin(), &SeatChoices::player);
    const auto cars = match.line_up(players);
    match.setup.assists = {};
    match.setup.head_start = {};
    for (const Seat seat : all_seats) {
        const auto [player, assist, head_start] = seats[seat];
        if (const auto car = cars[seat]) {
            const bool assisted = player == Player::human && match.setup.ruleset().assists;
            match.setup.assists[*car] = assisted ? assist : Assist::none;
            match.setup.head_start[*car] = std::min(head_start, most_head_start);
        }
    }
}

void fill_needed_seats(Choices& choices, Event event) {
    for (const Seat seat : all_seats) {
        if (choices.seats[seat].player == Player::nobody && !info_of(event).may_leave_empty(seat)) {
            choices.seats[seat].player = Player::human;
        }
    }
}

Choices choices_of(const Match& match, const Pack* pack) {
    const RaceSetup& setup = match.setup;
    Choices choices{.map = match.map,
                    .mode = setup.mode,
                    .speed = setup.speed,
                    .rules = setup.rules,
                    .house = setup.house};
    if (setup.goal != usual_goal(setup.kind(), setup.map()->draft)) {
        choices.goal = setup.goal;
    }
    if (pack != nullptr) {
        choices.pack = pack->folder;
    }
    if (pack != nullptr || !setup.solo() || !match.seat_of(CarId::first)) {
        choices.seats.values.fill({Player::nobody});
    }
    // Any other driver takes the next seat that no person here has.
    int next_seat = 0;
    for (const CarId car : first_cars(setup.cars)) {
        Seat seat = match.seat_of(car).value_or(item(all_seats, next_seat % count_of(all_seats)));
        while (!match.seat_of(car) &&
               (match.people()[seat] || choices.seats[seat].player != Player::nobody)) {
            seat = cycle(seat, 1);
        }
        choices.seats[seat] = {player_of(match.entrants[car]), setup.assists[car],
                               setup.head_start[car]};
        next_seat = static_cast<int>(seat) + 1;
    }
    return choices;
}

MapChoice read_map_choice(const Fields& fields) {
    return {fields.keyword("kind", MapChoice::Kind::usual), to_path(fields.text("file")),
            static_cast<Seed>(fields.number("seed", {0, std::numeric_limits<int>::max()}, 0))};
}

Json map_choice_json(const MapChoice& map) {
    return {{"kind", name_of(map.kind)}, {"file", to_utf8(map.file)}, {"seed", map.seed}};
}

Choices read_choices(const Fields& fields, Event event) {
    Choices choices;
    choices.speed = fields.number("speed", speeds, choices.speed);
    choices.mode = fields.keyword("mode", choices.mode);
    choices.rules = fields.keyword("rules", choices.rules);
    if (const int goal = fields.number("goal", goals, 0); goal > 0) {
        choices.goal = goal;
    }
    choices.map = read_map_choice(fields.inner("map"));
    choices.cup = read_cup_plan(fields.inner("cup"));
    choices.house = read_house(fields).value_or(choices.house);
    choices.pack = to_path(fields.text("pack"));
    for (const Seat seat : all_seats) {
        choices.seats[seat] =
            read_seat(fields.inner(name_of(seat)), info_of(event).may_leave_empty(seat));
    }
    return choices;
}

Json choices_json(const Choices& choices) {
    Json entry{{"speed", choices.speed},
               {"mode", name_of(choices.mode)},
               {"rules", name_of(choices.rules)},
               {"house", choices.house.any() ? house_json(choices.house) : Json{}},
               {"goal", choices.goal ? Json(*choices.goal) : Json{}},
               {"map", map_choice_json(choices.map)},
               {"cup", cup_plan_json(choices.cup)}};
    if (!choices.pack.empty()) {
        entry["pack"] = to_utf8(choices.pack);
    }
    for (const Seat seat : all_seats) {
        const auto [player, assist, head_start] = choices.seats[seat];
        entry[std::string{name_of(seat)}] = {
            {"player", name_of(player)}, {"help", name_of(assist)}, {"head_start", head_start}};
    }
    return entry;
}

Choices load_choices(Store& store, Event event, Player opponent) {
    Problems none;
    Choices usual = read_choices({Json{}, none}, event);
    if (!info_of(event).may_leave_empty(Seat::second)) {
        usual.seats[Seat::second].player = opponent;
    }
    return choices_table(store).find(event, name_of(event)).value_or(usual);
}

void save_choices(Store& store, Event event, const Choices& choices) {
    choices_table(store).update([&](RememberedChoices::Entries& all) { all[event] = choices; });
}

} // namespace rally86
