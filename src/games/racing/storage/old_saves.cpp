#include "games/racing/storage/old_saves.hpp"

#include "core/text.hpp"
#include "games/racing/series/championship.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

OldLeg read_old_leg(const Fields& fields) {
    OldLeg leg{fields.keyword("game", Game::rally),
               read_map_choice(fields.inner("map")),
               harmless(fields.text("title")),
               {}};
    std::vector<CarId> order;
    for (const Json& number : fields.required_list("standings")) {
        const int index = whole_number(number, {1, count_of(all_cars)}).value_or(1) - 1;
        const Json& score = fields.json().at("scores").at(static_cast<std::size_t>(index));
        order.push_back(item(all_cars, index));
        leg.results.push_back({.car = order.back(),
                               .place = count_of(order),
                               .score = whole_number(score, {0, goals.most}).value_or(0)});
    }
    require_shape(Range{2, count_of(all_cars)}.contains(count_of(order)) &&
                  std::ranges::is_permutation(order, first_cars(count_of(order))));
    for (CarResult& result : leg.results) {
        result.ending = result.score == leg.results.front().score ? RaceEnding::finished
                                                                  : RaceEnding::cut_short;
    }
    return leg;
}

/// Format 1 does not name the rivals of a race. A shipped pack is not changed by players, so there
/// a race of more cars than it has rivals for is taken to have had those of a later race.
std::vector<Rival> rivals_in(int index, const Pack& pack, const OldProgress& old,
                             const Choices& choices) {
    const RaceSetup chosen{.rules = choices.rules, .cars = count_of(old.drivers)};
    const int raced = count_of(item(old.legs, index).results) - chosen.cars;
    std::vector<Rival> rivals = racing_rivals(item(pack.races, index), chosen);
    while (pack.id.shipped && count_of(rivals) < raced && ++index < count_of(pack.races)) {
        rivals = racing_rivals(item(pack.races, index), chosen);
    }
    return rivals;
}

/// Gives the cars of a race to its rivals as format 1 did. A rival kept the car that it had, and
/// the first free car went to the rival that the pack names most often.
void add_rivals_of_format_1(Match& match, std::vector<Rival> rivals, int chosen_cars,
                            const Pack& pack) {
    std::ranges::sort(rivals, {}, [&pack](const Rival& rival) {
        const auto races = std::ranges::count_if(
            pack.races, [&rival](const PackRace& race) { return contains(race.rivals, rival); });
        return std::pair{-races, rival};
    });
    match.setup.cars = chosen_cars;
    add_rivals(match, std::move(rivals));
}

/// The choices have the seat of a person with a name, unless the series was run over the network.
Entrant control_of(const Identity& driver, CarId car, const Choices& choices, Venue venue) {
    if (const Level* level = std::get_if<Level>(&driver)) {
        return Rival{*level};
    }
    if (const Seat* seat = std::get_if<Seat>(&driver)) {
        return *seat;
    }
    if (!is_person(driver)) {
        return MyMatch{};
    }
    std::vector<Seat> seats;
    std::ranges::copy_if(all_seats, std::back_inserter(seats),
                         [&](Seat seat) { return choices.seats[seat].player != Player::nobody; });
    const bool has_a_seat = venue == Venue::home && static_cast<int>(car) < count_of(seats);
    return has_a_seat ? Entrant{item(seats, static_cast<int>(car))} : Remote{driver};
}

} // namespace

OldProgress read_old_progress(const Json& json) {
    Problems problems;
    const Fields fields{json, problems};
    OldProgress old{
        .drivers = read_driver_ids(fields.required_list("drivers").get<std::vector<std::string>>()),
        .restarts = fields.number("restarts", {0, most_restarts}, 0)};
    for (const Fields& leg : fields.entries("races")) {
        old.legs.push_back(read_old_leg(leg));
    }
    throw_first_error(problems);
    const auto lacks_a_driver = [&old](const OldLeg& leg) {
        return leg.results.size() < old.drivers.size();
    };
    require_shape(Range{1, count_of(all_cars)}.contains(count_of(old.drivers)) &&
                  Range{1, most_legs}.contains(count_of(old.legs)) &&
                  std::ranges::none_of(old.legs, lacks_a_driver));
    return old;
}

std::optional<Change> change_since(int index, const Pack& pack, const OldProgress& old,
                                   const Choices& choices) {
    const OldLeg& leg = item(old.legs, index);
    const PackRace& race = item(pack.races, index);
    if (leg.game != race.track->draft.game ||
        (leg.map.file.filename() != race.map.file.filename() && leg.title != race.title)) {
        return Change::map;
    }
    if (race.mode != RaceMode::usual) {
        return Change::mode;
    }
    if (leg.results.front().score != race.goal) {
        return Change::goal;
    }
    const std::size_t cars = old.drivers.size() + rivals_in(index, pack, old, choices).size();
    return leg.results.size() != std::max<std::size_t>(cars, 2) ? std::optional{Change::rivals}
                                                                : std::nullopt;
}

Progress converted(const OldProgress& old, const Choices& choices, Venue venue, const Pack* pack) {
    Progress progress{.restarts = old.restarts};
    CompetitorRoster& roster = progress.roster;
    const int chosen_cars = count_of(old.drivers);
    for (const CarId car : first_cars(chosen_cars)) {
        const Identity& driver = item(old.drivers, static_cast<int>(car));
        const CompetitorId id = roster.add(control_of(driver, car, choices, venue), false);
        roster.at(id).identity = driver;
        roster.give_car(id, car);
    }

    Match match;
    for (const OldLeg& old_leg : old.legs) {
        Leg leg{{old_leg.game}, old_leg.map, old_leg.title, {}};
        if (pack != nullptr) {
            const PackRace& race = item(pack->races, count_of(progress.legs));
            add_rivals_of_format_1(match, rivals_in(count_of(progress.legs), *pack, old, choices),
                                   chosen_cars, *pack);
            give_cars_to_rivals(roster, match, chosen_cars);
            leg.terms = terms_of(race, *race.track);
            leg.terms->house.reset();
        }
        for (const CarResult& result : old_leg.results) {
            leg.finishes.push_back({roster.holder_of(result.car)->id, result});
        }
        progress.legs.push_back(std::move(leg));
    }
    return progress;
}

} // namespace rally86
