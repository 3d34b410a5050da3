#include "games/racing/storage/tally.hpp"

#include "files/store/table.hpp"

#include <limits>

namespace rally86 {

namespace {

constexpr Range win_counts{0, std::numeric_limits<int>::max()};

/// From the drivers, in ascending order, to the wins of each.
using Tallies = Table<std::vector<Identity>, std::vector<int>>;

/// Namesakes keep their order.
Tallies::Entry entry_of(const std::multimap<Identity, int>& wins) {
    Tallies::Entry entry;
    for (const auto& [driver, count] : wins) {
        entry.first.push_back(driver);
        entry.second.push_back(count);
    }
    return entry;
}

/// In format 1, a tally is an object from each driver's id to its wins.
std::multimap<Identity, int> read_old_wins(const Fields& fields) {
    std::vector<std::string> ids;
    for (const auto& entry : fields.json().get_ref<const Json::object_t&>()) {
        ids.push_back(entry.first);
    }
    const std::vector<Identity> drivers = read_driver_ids(ids);
    std::multimap<Identity, int> wins;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        wins.emplace(drivers[index], fields.required_number(ids[index], win_counts));
    }
    return wins;
}

Tallies::Entry read_tally(const std::string& /*name*/, const Fields& fields) {
    std::multimap<Identity, int> wins;
    if (fields.json().contains("drivers")) {
        for (const Fields& driver : fields.entries("drivers")) {
            wins.emplace(read_identity(driver), driver.required_number("wins", win_counts));
        }
    } else {
        wins = read_old_wins(fields);
    }
    throw_first_error(fields.problems());
    require_shape(Range{2, count_of(all_cars)}.contains(count_of(wins)));
    return entry_of(wins);
}

std::string write_tally(const std::vector<Identity>& drivers, const std::vector<int>& wins,
                        Json& json) {
    Json list = Json::array();
    for (std::size_t index = 0; index < drivers.size(); ++index) {
        list.push_back(identity_json(drivers[index]));
        list.back()["wins"] = wins[index];
    }
    json = {{"drivers", list}};
    return {};
}

Tallies tallies_in(Store& store) {
    return {store,
            {.path = store.folders().data / "tallies.json",
             .section = "tallies",
             .layout = TableLayout::listed,
             .version = 2},
            read_tally,
            write_tally};
}

/// A person's name is spelt as the settings now spell it.
std::string name_in_tally(const Identity& driver, const Context& context) {
    for (const std::string& name : context.settings.names.values) {
        if (driver == Identity{PersonName{name}}) {
            return name;
        }
    }
    return name_for(driver, context);
}

/// A guest without a name goes by what it is called, and not by the seat of someone here.
Identity driver_of(const Match& match, CarId car, const Context& context) {
    const Identity identity = identity_of(match.entrants[car], context.settings);
    return match.is_remote(car) ? PersonName{name_for(identity, context)} : identity;
}

/// The cars that were driven, by driver. Of two namesakes, the one at this machine comes first.
std::multimap<Identity, CarId> cars_by_driver(const Match& match, const RaceResults& results,
                                              const Context& context) {
    std::multimap<Identity, CarId> cars;
    for (const bool is_remote : {false, true}) {
        for (const CarId car : first_cars(match.setup.cars)) {
            if (match.is_remote(car) == is_remote && !result_of(car, results).stood_in) {
                cars.emplace(driver_of(match, car, context), car);
            }
        }
    }
    return cars;
}

} // namespace

std::vector<Tally> load_tallies(Context& context) {
    std::multimap<std::int64_t, Tally, std::greater<>> by_races;
    for (const auto& [drivers, wins] : tallies_in(context.store).load()) {
        std::vector<std::string> names;
        for (const Identity& driver : drivers) {
            names.push_back(name_in_tally(driver, context));
        }
        Tally tally;
        std::int64_t races = 0;
        for (std::string& name : with_namesakes_numbered(names)) {
            tally.push_back({std::move(name), wins[tally.size()]});
            races += tally.back().wins;
        }
        std::ranges::sort(
            tally, {}, [](const TallyEntry& entry) { return std::pair{-entry.wins, entry.name}; });
        by_races.emplace(races, std::move(tally));
    }
    std::vector<Tally> tallies;
    tallies.reserve(by_races.size());
    for (auto& entry : by_races) {
        tallies.push_back(std::move(entry.second));
    }
    return tallies;
}

std::optional<PerCar<int>> add_to_tally(const Match& match, const RaceResults& results,
                                        Context& context) {
    std::vector<Identity> drivers;
    std::vector<CarId> cars;
    for (const auto& [driver, car] : cars_by_driver(match, results, context)) {
        drivers.push_back(driver);
        cars.push_back(car);
    }
    const auto is_here = [&match](CarId car) { return match.seat_of(car).has_value(); };
    if (cars.size() < 2 || std::ranges::none_of(cars, is_here)) {
        return std::nullopt;
    }

    std::optional<PerCar<int>> counted;
    tallies_in(context.store).update([&](Tallies::Entries& tallies) {
        std::vector<int>& wins = tallies.try_emplace(drivers, cars.size(), 0).first->second;
        counted.emplace();
        for (std::size_t index = 0; index < cars.size(); ++index) {
            if (result_of(cars[index], results).is_win() && wins[index] < win_counts.most) {
                ++wins[index];
            }
            (*counted)[cars[index]] = wins[index];
        }
    });
    return counted;
}

} // namespace rally86
