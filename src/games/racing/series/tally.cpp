#include "games/racing/series/tally.hpp"

#include "core/text.hpp"
#include "files/fields.hpp"
#include "files/json.hpp"

#include <limits>
#include <set>

namespace rally86 {

namespace {

/// What a driver is, in no language: "person anna", "seat first", "rival 7" or "rival match".
std::string driver_id(const Match& match, CarId car, const Settings& settings) {
    const Entrant& entrant = match.entrants[car];
    if (match.is_remote(car)) {
        return "person " + to_lower(match.names[car]);
    }
    if (const Seat* seat = std::get_if<Seat>(&entrant)) {
        const std::string& name = settings.names[*seat];
        return name.empty() ? "seat " + std::string{name_of(*seat)} : "person " + to_lower(name);
    }
    const Level* level = std::get_if<Level>(&entrant);
    return "rival " + std::string{level != nullptr ? name_of(*level) : name_of(Player::my_match)};
}

/// Throws if the count cannot be read, so that the file is set aside and not overwritten.
int wins_in(const Json& tally, const std::string& driver) {
    const auto wins =
        whole_number(tally.value(driver, Json(0)), {0, std::numeric_limits<int>::max() - 1});
    if (!wins) {
        throw Failure{Message{"store.damaged", "tallies.json"}};
    }
    return *wins;
}

std::set<std::string> keys_in(const Json& tally) {
    std::set<std::string> keys;
    for (const auto& entry : tally.get_ref<const Json::object_t&>()) {
        keys.insert(entry.first);
    }
    return keys;
}

} // namespace

// The file has a list of tallies, each an object from a driver to its wins.
PerCar<int> add_to_tally(const Match& match, CarId winner, Context& context) {
    PerCar<std::string> ids;
    std::set<std::string> everyone;
    for (const CarId car : first_cars(match.setup.cars)) {
        ids[car] = driver_id(match, car, context.settings);
        while (!everyone.insert(ids[car]).second) {
            ids[car] += '+'; // Two of one name.
        }
    }

    PerCar<int> wins;
    wins[winner] = 1;
    context.store.update(context.store.folders().data / "tallies.json", [&](Json& document) {
        Json& list = document.emplace("tallies", Json::array()).first.value();
        auto& tallies = list.get_ref<Json::array_t&>();
        auto tally = std::ranges::find(tallies, everyone, keys_in);
        if (tally == tallies.end()) {
            tally = tallies.insert(tally, Json::object());
        }
        PerCar<int> counted;
        for (const CarId car : first_cars(match.setup.cars)) {
            counted[car] = wins_in(*tally, ids[car]) + (car == winner ? 1 : 0);
            (*tally)[ids[car]] = counted[car];
        }
        wins = counted;
    });
    return wins;
}

} // namespace rally86
