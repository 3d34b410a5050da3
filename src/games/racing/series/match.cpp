#include "games/racing/series/match.hpp"

namespace rally86 {

namespace {

Seed seed_after(Seed last, Context& context) {
    return (context.fresh_seed() & ~Seed{1}) | (~last & 1U);
}

} // namespace

std::optional<Seat> Match::seat_of(CarId car) const {
    const Seat* seat = std::get_if<Seat>(&entrants[car]);
    return seat != nullptr ? std::optional{*seat} : std::nullopt;
}

People Match::people() const {
    People people;
    for (const CarId car : first_cars(setup.cars)) {
        if (const auto seat = seat_of(car)) {
            people[*seat] = true;
        }
    }
    return people;
}

std::optional<CarId> Match::cup_winner() const {
    for (const CarId id : first_cars(setup.cars)) {
        if (mode == Mode::cup && tally[id] >= cup_wins) {
            return id;
        }
    }
    return std::nullopt;
}

Match rematch(Match match, Context& context) {
    RaceSetup& setup = match.setup;
    setup.seed = seed_after(setup.seed, context);
    if (match.map.kind == MapChoice::Kind::file) {
        const ChosenMap map = look_up(match.map, setup.game, setup.rules, context);
        if (const Problem* error = first_error(map.problems)) {
            context.notify(Message{"map.kept", error->in_full()});
        } else {
            // A goal that was the map's own follows the map.
            setup.goal =
                setup.goal == setup.track->draft.goal() ? map.track->draft.goal() : setup.goal;
            setup.track = map.track;
            for (int& points : setup.head_start.values) {
                points = std::min(points, setup.goal - 1);
            }
        }
    }
    return match;
}

Match next_leg(Match match, Context& context) {
    if (match.cup_winner()) {
        match.legs.clear();
        match.tally = {};
    }
    RaceSetup& setup = match.setup;
    setup.game = match.legs.size() % 2 == 0 ? Game::rally : Game::track;
    setup.seed = seed_after(setup.seed, context);

    context.tracks.refresh();
    std::vector<MapChoice> choices = map_choices(setup.game, context.tracks, context.fresh_seed());
    std::erase_if(choices, [&](const MapChoice& choice) {
        return std::ranges::count(match.legs, choice, &Leg::map) > 0;
    });
    ChosenMap map;
    do {
        match.map = choices.empty() ? MapChoice{} : context.random.pick(choices);
        std::erase(choices, match.map);
        map = look_up(match.map, setup.game, setup.rules, context);
    } while (!map.usable());

    setup.track = map.track;
    setup.goal = setup.game == Game::rally ? cup_flags : cup_laps;
    for (const CarId id : first_cars(setup.cars)) {
        setup.head_start[id] = match.cup_head_start[id] * setup.goal / cup_flags;
    }
    return match;
}

std::string driver_name(const Match& match, CarId id, const Context& context) {
    const auto seat = match.seat_of(id);
    return seat ? context.player_name(*seat)
                : context.text(message_for("driver", std::get<Level>(match.entrants[id])));
}

} // namespace rally86
