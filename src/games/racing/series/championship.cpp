#include "games/racing/series/championship.hpp"

#include "games/racing/maps/pack_card.hpp"

namespace rally86 {

namespace {

/// Classic rules give way to modern ones where they lack the cars, the cells, the mode or
/// the house rules.
Rules rules_for(const PackRace& race, const RaceSetup& chosen) {
    const Rules rules = race.rules.value_or(chosen.rules);
    const Ruleset& ruleset = ruleset_of(rules);
    const bool fits =
        chosen.cars <= ruleset.most_cars && !unsuitable_cell(race.track->draft, ruleset) &&
        !unsuitable_mode(race.kind(), rules) && (ruleset.house_rules || !race.house.any());
    return fits ? rules : Rules::modern;
}

/// True if a pack has the races that have been run, and one more.
bool goes_on_from(const Pack& pack, const std::vector<Leg>& legs) {
    const auto is_same_race = [](const Leg& leg, const PackRace& race) {
        return !change_since(leg.terms.value(), race);
    };
    return pack.usable() && pack.races.size() > legs.size() &&
           std::equal(legs.begin(), legs.end(), pack.races.begin(), is_same_race);
}

/// The match of a race, but for its seed and its map.
Match line_up_for(const PackRace& race, const Series& championship) {
    Match match = championship.first();
    RaceSetup& setup = match.setup;
    std::vector<Rival> rivals = racing_rivals(race, setup);
    setup.rules = rules_for(race, setup);
    setup.adopt(race.house);
    setup.game = race.track->draft.game;
    setup.mode = race.mode;
    setup.speed = race.speed.value_or(setup.speed);
    setup.goal = race.goal;
    if (!setup.ruleset().assists) {
        setup.assists = {};
    }
    for (const Competitor& competitor : championship.roster().all()) {
        if (competitor.from_pack && competitor.car) {
            match.entrants[*competitor.car] = competitor.control;
        }
    }
    std::ranges::sort(rivals);
    add_rivals(match, std::move(rivals));
    match.coached = race.coach;
    return match;
}

} // namespace

SharedSchedule pack_schedule(const EventInfo& /*event*/, Choices& choices, Context& context) {
    const TrackFolder* folder = find_pack(choices.pack, context.tracks);
    if (const auto all = packs_in(context.tracks); folder == nullptr && !all.empty()) {
        folder = all.front();
    }
    auto schedule = std::make_shared<Championship>(
        folder != nullptr ? pack_of(*folder, context.tracks, context.settings.language)
                          : Pack{.title = "—", .problems = {{Message{"problem.no_packs"}}}});
    choices.pack = schedule->pack()->folder;
    choices.house = {};
    if (!schedule->has_row(SetupRow::rules)) {
        choices.rules = Rules::modern; // Classic rules would close two seats for good.
    }
    return schedule;
}

std::vector<std::string> Championship::race_titles() const {
    std::vector<std::string> titles(pack_.races.size());
    std::ranges::transform(pack_.races, titles.begin(), &PackRace::title);
    return titles;
}

std::vector<SetupRow> Championship::rows() const {
    std::vector rows{SetupRow::pack};
    if (std::ranges::any_of(pack_.races, [](const PackRace& race) { return !race.speed; })) {
        rows.push_back(SetupRow::speed);
    }
    if (std::ranges::any_of(pack_.races, [](const PackRace& race) { return !race.rules; })) {
        rows.push_back(SetupRow::rules);
    }
    return rows;
}

HouseRules Championship::house_rules_in(int race, const RaceSetup& chosen) const {
    if (!pack_.usable()) {
        return {};
    }
    const PackRace& planned = item(pack_.races, race);
    return planned.house.under(ruleset_of(rules_for(planned, chosen)));
}

void Championship::draw_card(Canvas& canvas, Rect area, const Context& context) const {
    draw_pack_card(canvas, area, pack_, context);
}

SharedSchedule Championship::reread(const Series& series, Context& context) const {
    context.tracks.refresh();
    const TrackFolder* folder = find_pack(pack_.folder, context.tracks);
    if (folder == nullptr || pack_id(*folder) != pack_.id) {
        return nullptr;
    }
    Pack pack = pack_of(*folder, context.tracks, context.settings.language);
    if (!goes_on_from(pack, series.legs())) {
        return nullptr;
    }
    if (pack.version != pack_.version && !pack.version.empty()) {
        context.notify("pack.updated", pack.version);
    }
    return std::make_shared<Championship>(std::move(pack));
}

Match Championship::next_race(const Series& series, Context& context) const {
    const PackRace& race = item(pack_.races, count_of(series.legs()));
    Match match = line_up_for(race, series);
    match.map = race.map;
    match.setup.track = race.track;
    match.setup.seed = seed_after(series.match().setup.seed, context);
    return match;
}

std::vector<Rival> racing_rivals(const PackRace& race, const RaceSetup& chosen) {
    const int free_cars = ruleset_of(rules_for(race, chosen)).most_cars - chosen.cars;
    return {race.rivals.end() - std::min(count_of(race.rivals), free_cars), race.rivals.end()};
}

void add_rivals(Match& match, std::vector<Rival> rivals) {
    std::vector<CarId> free_cars;
    for (int left = count_of(rivals); left > 0; --left) {
        const CarId car = item(all_cars, match.setup.cars++);
        const auto holder = std::ranges::find_if(rivals, [&](const Rival& rival) {
            return identity_of(rival) == identity_of(match.entrants[car]);
        });
        if (holder != rivals.end()) {
            match.entrants[car] = *holder;
            rivals.erase(holder);
        } else {
            free_cars.push_back(car);
        }
    }
    for (int index = 0; index < count_of(free_cars); ++index) {
        match.entrants[item(free_cars, index)] = item(rivals, index);
    }
    if (match.setup.solo()) {
        match.entrants[item(all_cars, match.setup.cars++)] = MyMatch{};
    }
}

void give_cars_to_rivals(CompetitorRoster& roster, const Match& match, int chosen_cars) {
    const auto cars = first_cars(match.setup.cars);
    const auto is_to_drive = [&match](const Competitor& competitor, CarId car) {
        return competitor.from_pack && competitor.identity == identity_of(match.entrants[car]);
    };
    const auto has_its_car = [&](const Competitor& competitor) {
        return contains(cars, competitor.car) && is_to_drive(competitor, competitor.car.value());
    };
    for (const CarId car : cars.subspan(static_cast<std::size_t>(chosen_cars))) {
        if (const Competitor* holder = roster.holder_of(car);
            holder == nullptr || !has_its_car(*holder)) {
            const auto rival =
                std::ranges::find_if(roster.all(), [&](const Competitor& competitor) {
                    return is_to_drive(competitor, car) && !has_its_car(competitor);
                });
            roster.give_car(rival != roster.all().end() ? rival->id
                                                        : roster.add(match.entrants[car], true),
                            car);
        }
        // A named rival's level may differ from race to race.
        roster.at(roster.holder_of(car)->id).control = match.entrants[car];
    }
}

} // namespace rally86
