#include "games/racing/series/tally.hpp"

#include "core/text.hpp"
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

Path tallies_path(const Store& store) {
    return store.folders().data / "tallies.json";
}

/// The name for one of `driver_ids`.
std::string name_for_id(std::string_view id, const Context& context) {
    id = id.substr(0, id.find_last_not_of('+') + 1);
    const std::string_view kind = id.substr(0, id.find(' '));
    const std::string_view who = trim(id.substr(kind.size()));
    if (const auto seat = from_name<Seat>(who); seat && kind == "seat") {
        return context.text(default_name(*seat));
    }
    if (kind == "rival") {
        const auto level = from_name<Level>(who);
        return context.text(level ? message_for("rival", *level)
                                  : message_for("player", Player::my_match));
    }
    for (const std::string& name : context.settings.names.values) {
        if (!name.empty() && to_lower(name) == who) {
            return name;
        }
    }
    std::u32string letters = decode(printable(shorten(who, longest_name)));
    if (!letters.empty()) {
        letters.front() = to_upper(letters.front());
    }
    return encode(letters);
}

} // namespace

std::vector<Tally> load_tallies(Context& context) {
    std::multimap<std::int64_t, Tally, std::greater<>> by_races;
    context.store.read(tallies_path(context.store), [&](const Json& document) {
        for (const Json& stored : document.value("tallies", Json::array_t{})) {
            Tally tally;
            std::int64_t races = 0;
            for (const std::string& id : keys_in(stored)) {
                tally.push_back({name_for_id(id, context), wins_in(stored, id)});
                races += tally.back().wins;
            }
            std::ranges::sort(tally, {}, [](const TallyEntry& entry) {
                return std::pair{-entry.wins, entry.name};
            });
            by_races.emplace(races, std::move(tally));
        }
    });
    std::vector<Tally> tallies;
    tallies.reserve(by_races.size());
    for (auto& entry : by_races) {
        tallies.push_back(std::move(entry.second));
    }
    return tallies;
}

// The file has a list of tallies, each an object from a driver to its wins.
PerCar<int> add_to_tally(const Match& match, CarId winner, Context& context) {
    const std::vector<std::string> ids = driver_ids(match, context.settings);
    const std::set<std::string> everyone{ids.begin(), ids.end()};

    PerCar<int> wins;
    wins[winner] = 1;
    context.store.update(tallies_path(context.store), [&](Json& document) {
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
