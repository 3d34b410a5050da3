#include "games/racing/series/tally.hpp"

#include "files/fields.hpp"
#include "files/json.hpp"

#include <limits>
#include <set>

namespace rally86 {

namespace {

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
    const std::vector<std::string> ids = driver_ids(match, context.settings);
    const std::set<std::string> everyone{ids.begin(), ids.end()};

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
            const std::string& id = item(ids, static_cast<int>(car));
            counted[car] = wins_in(*tally, id) + (car == winner ? 1 : 0);
            (*tally)[id] = counted[car];
        }
        wins = counted;
    });
    return wins;
}

} // namespace rally86
