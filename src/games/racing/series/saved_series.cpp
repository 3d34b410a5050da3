#include "games/racing/series/saved_series.hpp"

#include "core/text.hpp"
#include "files/fields.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

Path series_path(const Store& store) {
    return store.folders().saves() / "series.json";
}

Json leg_json(const Leg& leg) {
    Json standings = Json::array();
    for (const CarId car : leg.standings) {
        standings.push_back(static_cast<int>(car) + 1);
    }
    return {{"game", name_of(leg.game)},
            {"map", map_choice_json(leg.map)},
            {"title", leg.title},
            {"scores", leg.scores.values},
            {"standings", standings}};
}

/// Throws if it cannot be read, so that the file is set aside.
Leg read_leg(const Json& entry, Problems& problems) {
    const Fields fields{entry, problems};
    Leg leg{fields.keyword("game", Game::rally),
            read_map_choice(fields.inner("map")),
            harmless(fields.text("title")),
            {},
            {}};
    for (const CarId car : all_cars) {
        leg.scores[car] =
            whole_number(entry.at("scores").at(static_cast<std::size_t>(car)), {0, goals.most})
                .value_or(0);
    }
    for (const Json& number : entry.at("standings")) {
        leg.standings.push_back(
            item(all_cars, whole_number(number, {1, count_of(all_cars)}).value_or(1) - 1));
    }
    const int cars = count_of(leg.standings);
    if (!Range{2, count_of(all_cars)}.contains(cars) ||
        !std::ranges::is_permutation(leg.standings, first_cars(cars))) {
        throw Failure{Message{"store.damaged", "series.json"}};
    }
    return leg;
}

SavedSeries read_series(const Json& entry, Event event) {
    Problems problems;
    const Fields fields{entry, problems};
    SavedSeries saved{read_choices(fields.inner("choices"), event),
                      entry.at("drivers").get<std::vector<std::string>>(),
                      {}};
    saved.progress.restarts = fields.number("restarts", {0, most_restarts}, 0);
    for (const Json& leg : entry.at("races")) {
        saved.progress.legs.push_back(read_leg(leg, problems));
    }
    if (!problems.empty() || count_of(saved.progress.legs) > most_pack_races) {
        throw Failure{Message{"store.damaged", "series.json"}};
    }
    return saved;
}

void write_series(const Series& series, int restarts, Context& context) {
    // An earlier save stays until the first race of a new series is over.
    if (!series.save_name() || series.legs().empty()) {
        return;
    }
    Json races = Json::array();
    for (const Leg& leg : series.legs()) {
        races.push_back(leg_json(leg));
    }
    context.store.update(series_path(context.store), [&](Json& document) {
        Json& all = document.emplace("series", Json::object()).first.value();
        if (series.champion()) {
            all.erase(*series.save_name());
            return;
        }
        all[*series.save_name()] = {{"choices", choices_json(choices_of(series.first()))},
                                    {"drivers", driver_ids(series.first(), context.settings)},
                                    {"restarts", std::min(restarts, most_restarts)},
                                    {"races", races}};
    });
}

/// The car that each saved car's driver has now. Other drivers take over car for car.
PerCar<CarId> cars_now(const std::vector<std::string>& then, const std::vector<std::string>& now) {
    PerCar<CarId> cars{all_cars};
    if (std::ranges::is_permutation(then, now)) {
        for (const CarId car : first_cars(count_of(now))) {
            const auto place =
                std::ranges::find(now, item(then, static_cast<int>(car))) - now.begin();
            cars[car] = item(all_cars, static_cast<int>(place));
        }
    }
    return cars;
}

} // namespace

std::string save_name_for(std::string_view pack_id, Venue venue) {
    return (venue == Venue::network ? "network/" : "") +
           std::string{pack_id.empty() ? "cup" : pack_id};
}

std::optional<SavedSeries> load_series(Store& store, const std::string& name, Event event) {
    std::optional<SavedSeries> saved;
    store.read(series_path(store), [&](const Json& document) {
        if (document.contains("series") && document.at("series").contains(name)) {
            saved = read_series(document.at("series").at(name), event);
        }
    });
    return saved;
}

std::optional<SavedSeries> load_championship(Store& store, const Pack& pack, Venue venue) {
    auto saved = load_series(store, save_name_for(pack.id, venue), Event::championship);
    if (!saved || !pack.usable()) {
        return std::nullopt;
    }
    const auto is_same_map = [](const Leg& leg, const PackRace& race) {
        return leg.map.file.filename() == race.map.file.filename();
    };
    const std::vector<Leg>& legs = saved->progress.legs;
    const auto [leg, race] = std::ranges::mismatch(legs, pack.races, is_same_map);
    return leg == legs.end() && race != pack.races.end() ? saved : std::nullopt;
}

void save_series(const Series& series, Context& context) {
    write_series(series, series.progress().restarts, context);
}

void save_race_begun(const Series& series, Context& context) {
    write_series(series, series.progress().restarts + 1, context);
}

Progress progress_for(const SavedSeries& saved, const Match& match, const Context& context) {
    const PerCar<CarId> now = cars_now(saved.drivers, driver_ids(match, context.settings));
    Progress progress = saved.progress;
    for (Leg& leg : progress.legs) {
        const PerCar<int> scores = leg.scores;
        for (CarId& car : leg.standings) {
            leg.scores[now[car]] = scores[car];
            car = now[car];
        }
        // The language may have changed since.
        if (const ChosenMap map = look_up(leg.map, leg.game, match.setup.rules, context);
            map.usable()) {
            leg.title = map.title;
        }
    }
    return progress;
}

} // namespace rally86
