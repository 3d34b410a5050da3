#include "games/racing/storage/tally.hpp"

#include "files/store/table.hpp"

#include <limits>
#include <set>

namespace rally86 {

namespace {

constexpr Range win_counts{0, std::numeric_limits<int>::max()};

/// From the drivers, in ascending order, to the wins of each. A new entry has two drivers. The
/// second release kept one for each line-up of up to four, and those stay in the file as they are.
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
    return match.is_remote(car) && is_person(identity) ? PersonName{name_for(identity, context)}
                                                       : identity;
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

int add_wins(int wins, int more) {
    return std::min(wins, win_counts.most - more) + more;
}

/// The score of each pair. Whoever won a race of a whole line-up finished ahead of all in it.
Tallies::Entries head_to_head(const Tallies::Entries& stored) {
    Tallies::Entries pairs;
    for (const auto& [drivers, wins] : stored) {
        for (std::size_t one = 0; one < drivers.size(); ++one) {
            for (std::size_t other = one + 1; other < drivers.size(); ++other) {
                // People come before the computer's drivers.
                if (is_person(drivers[one]) && (wins[one] > 0 || wins[other] > 0)) {
                    std::vector<int>& score =
                        pairs.try_emplace({drivers[one], drivers[other]}, 2, 0).first->second;
                    score = {add_wins(score[0], wins[one]), add_wins(score[1], wins[other])};
                }
            }
        }
    }
    return pairs;
}

Tally tally_of(const std::vector<Identity>& drivers, const std::vector<int>& wins,
               const Context& context) {
    const std::vector<std::string> names = with_namesakes_numbered(
        {name_in_tally(drivers[0], context), name_in_tally(drivers[1], context)});
    Tally tally{{{names[0], wins[0]}, {names[1], wins[1]}}};
    if (wins[1] > wins[0]) {
        std::swap(tally[0], tally[1]);
    }
    return tally;
}

/// Two drivers of a race, in the order of their tally, and their places.
struct Pairing {
    std::vector<Identity> drivers;
    std::array<int, 2> places = {};
};

std::vector<Pairing> pairings_in(const Match& match, const RaceResults& results,
                                 const Context& context) {
    const std::multimap<Identity, CarId> cars = cars_by_driver(match, results, context);
    std::vector<Pairing> pairings;
    for (auto one = cars.begin(); one != cars.end(); ++one) {
        for (auto other = std::next(one); other != cars.end(); ++other) {
            if (match.seat_of(one->second) || match.seat_of(other->second)) {
                pairings.push_back({{one->first, other->first},
                                    {result_of(one->second, results).place,
                                     result_of(other->second, results).place}});
            }
        }
    }
    return pairings;
}

} // namespace

std::vector<Tally> load_tallies(Context& context) {
    std::multimap<std::pair<bool, std::int64_t>, Tally, std::greater<>> in_order;
    for (const auto& [drivers, wins] : head_to_head(tallies_in(context.store).load())) {
        in_order.emplace(std::pair{is_person(drivers[1]), std::int64_t{wins[0]} + wins[1]},
                         tally_of(drivers, wins, context));
    }
    std::vector<Tally> tallies;
    tallies.reserve(in_order.size());
    for (auto& entry : in_order) {
        tallies.push_back(std::move(entry.second));
    }
    return tallies;
}

std::optional<Tally> add_to_tallies(const Match& match, const RaceResults& results,
                                    Context& context) {
    const std::vector<Pairing> pairings = pairings_in(match, results, context);
    if (pairings.empty()) {
        return std::nullopt;
    }
    const Pairing best = std::ranges::min(pairings, {}, [](const Pairing& each) {
        return std::pair{!is_person(each.drivers[1]), each.places[0] + each.places[1]};
    });
    std::optional<Tally> shown;
    tallies_in(context.store).update([&](Tallies::Entries& tallies) {
        for (const auto& [drivers, places] : pairings) {
            if (places[0] != places[1]) {
                std::vector<int>& score = tallies.try_emplace(drivers, 2, 0).first->second;
                int& wins = score[places[0] < places[1] ? 0 : 1];
                wins = add_wins(wins, 1);
            }
        }
        const Tallies::Entries pairs = head_to_head(tallies);
        if (const auto pair = pairs.find(best.drivers);
            pair != pairs.end() && (is_person(best.drivers[1]) || match.setup.cars == 2)) {
            shown = tally_of(pair->first, pair->second, context);
        }
    });
    return shown;
}

bool has_beaten_a_person(Level rival, Store& store) {
    return std::ranges::any_of(head_to_head(tallies_in(store).load()), [rival](const auto& pair) {
        return pair.first[1] == Identity{rival} && pair.second[1] > 0;
    });
}

std::vector<std::string> earlier_names(Context& context) {
    std::vector<std::string> names;
    std::set<PersonName> listed{PersonName{""}};
    const auto add = [&](const PersonName& name) {
        if (listed.insert(name).second) {
            names.push_back(name.text());
        }
    };
    for (const Seat seat : all_seats) {
        add(PersonName{context.settings.names[seat]});
        listed.emplace(context.text(default_name(seat))); // That is a guest who gave no name.
    }
    for (const auto& entry : tallies_in(context.store).load()) {
        for (const Identity& driver : entry.first) {
            if (const auto* name = std::get_if<PersonName>(&driver)) {
                add(*name);
            }
        }
    }
    return names;
}

} // namespace rally86
