#include "games/racing/series/championship.hpp"

namespace rally86 {

namespace {

/// Classic rules give way to modern ones where they lack the cars or the cells.
Rules rules_for(const PackRace& race, const RaceSetup& chosen) {
    const Rules rules = race.rules.value_or(chosen.rules);
    const Ruleset& ruleset = ruleset_of(rules);
    const bool fits =
        chosen.cars <= ruleset.most_cars && !unsuitable_cell(race.track->draft, ruleset);
    return fits ? rules : Rules::modern;
}

/// In how many of a pack's races a rival is named.
int races_with(Level rival, const Pack& pack) {
    return static_cast<int>(std::ranges::count_if(
        pack.races, [rival](const PackRace& race) { return contains(race.rivals, rival); }));
}

/// If the cars are too few, the last rivals race. One that raced `before` keeps its car, and so its
/// points. Nobody races alone.
void add_rivals(Match& match, const std::vector<Level>& rivals, const Match& before) {
    RaceSetup& setup = match.setup;
    const int racing = std::min(count_of(rivals), setup.ruleset().most_cars - setup.cars);
    std::vector<Level> newcomers{rivals.end() - racing, rivals.end()};
    // It is the last cars that sit out a smaller race, so those who race most take the first.
    std::ranges::sort(newcomers, {}, [&match](Level rival) {
        return std::pair{-races_with(rival, *match.pack), rival};
    });
    std::vector<CarId> free_cars;
    for (int count = 0; count < racing; ++count) {
        const CarId car = item(all_cars, setup.cars++);
        const auto holder = std::ranges::find_if(
            newcomers, [&](Level level) { return before.entrants[car] == Entrant{level}; });
        if (holder != newcomers.end()) {
            newcomers.erase(holder);
        } else {
            free_cars.push_back(car);
        }
    }
    for (int index = 0; index < count_of(free_cars); ++index) {
        match.entrants[item(free_cars, index)] = item(newcomers, index);
    }
    if (setup.solo()) {
        match.entrants[item(all_cars, setup.cars++)] = MyMatch{};
    }
}

/// The map as its file now has it, unless that has been broken since the pack was read.
SharedTrack latest_track(const PackRace& race, Rules rules, const Context& context) {
    const ChosenMap map = look_up(race.map, race.track->draft.game, rules, context);
    return map.usable() ? map.track : race.track;
}

/// The match of a race, but for its seed and its map. A car that sits it out keeps its driver from
/// `before`.
Match line_up_for(const PackRace& race, const Match& chosen, const Match& before) {
    Match match = chosen;
    RaceSetup& setup = match.setup;
    for (const CarId car : std::span{all_cars}.subspan(static_cast<std::size_t>(setup.cars))) {
        match.entrants[car] = before.entrants[car];
    }
    setup.game = race.track->draft.game;
    setup.rules = rules_for(race, chosen.setup);
    setup.speed = race.speed.value_or(setup.speed);
    setup.goal = race.goal;
    if (!setup.ruleset().assists) {
        setup.assists = {};
    }
    add_rivals(match, race.rivals, before);
    match.coached = race.coach;
    return match;
}

} // namespace

Match next_pack_race(const Series& championship, Context& context) {
    const Match& chosen = championship.first();
    const std::vector<PackRace>& races = chosen.pack->races;
    const int index = count_of(championship.legs());
    Match match = chosen;
    for (int earlier = 0; earlier <= index; ++earlier) {
        match = line_up_for(item(races, earlier), chosen, match);
    }
    match.map = item(races, index).map;
    match.setup.track = latest_track(item(races, index), match.setup.rules, context);
    match.setup.seed = seed_after(championship.match().setup.seed, context);
    return match;
}

} // namespace rally86
