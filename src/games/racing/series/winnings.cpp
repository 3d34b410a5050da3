#include "games/racing/series/winnings.hpp"

#include "files/fields.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

constexpr std::array podium_metals{Medal::gold, Medal::silver, Medal::bronze};

Path winnings_path(const Store& store) {
    return store.folders().data / "trophies.json";
}

/// Throws if any of it cannot be read, so that the file is set aside and not overwritten.
Winnings read_winnings(const Json& document) {
    Problems problems;
    const Fields fields{document, problems};
    Winnings winnings{.cups = fields.number("cups", {0, std::numeric_limits<int>::max() - 1}, 0)};
    for (const auto& [id, entry] : document.value("trophies", Json::object_t{})) {
        const Fields trophy{entry, problems};
        winnings.trophies[id] = {trophy.keyword("metal", Medal::bronze),
                                 trophy.number("restarts", {0, most_restarts}, 0)};
        if (trophy.find("metal") == nullptr ||
            !contains(podium_metals, winnings.trophies[id].metal)) {
            throw Failure{Message{"store.damaged", "trophies.json"}};
        }
    }
    for (const Json& entry : document.value("rivals", Json::array_t{})) {
        if (const auto number = whole_number(entry, rival_numbers)) {
            winnings.rivals_beaten.insert(rival_numbered(*number));
        } else {
            fields.reject("rivals", Message{"wanted.rivals"});
        }
    }
    throw_first_error(problems);
    return winnings;
}

void write_winnings(const Winnings& winnings, Json& document) {
    document["cups"] = winnings.cups;
    for (const auto& [id, trophy] : winnings.trophies) {
        document["trophies"][id].update(
            {{"metal", name_of(trophy.metal)}, {"restarts", trophy.restarts}});
    }
    document["rivals"] = Json::array();
    for (const Level level : winnings.rivals_beaten) {
        document["rivals"].push_back(static_cast<int>(level) + rival_numbers.least);
    }
}

/// The computer's drivers that are behind the best person.
std::set<Level> beaten_in(const std::vector<CarId>& order, const Match& match,
                          const Settings& settings) {
    std::set<Level> beaten;
    bool behind_a_person = false;
    for (const CarId car : order) {
        behind_a_person = behind_a_person || match.seat_of(car);
        if (const auto level = level_of(match.entrants[car], settings); level && behind_a_person) {
            beaten.insert(*level);
        }
    }
    return beaten;
}

/// Four players leave no car for a pack's own rivals, and win nothing from them.
bool shut_out_rivals(const Match& chosen) {
    return chosen.setup.cars == count_of(all_cars) &&
           std::ranges::any_of(chosen.pack->races,
                               [](const PackRace& race) { return !race.rivals.empty(); });
}

void add_series(Winnings& winnings, const Series& series, const Settings& settings) {
    const auto podium = podium_place(series);
    if (!podium || beaten_in(series.table(), series.match(), settings).empty()) {
        return;
    }
    const SharedPack& pack = series.first().pack;
    if (!pack) {
        winnings.cups += podium->metal == Medal::gold ? 1 : 0;
    } else if (!shut_out_rivals(series.first())) {
        const Trophy trophy{podium->metal, std::min(series.progress().restarts, most_restarts)};
        winnings.trophies[pack->id] =
            std::min(trophy, winnings.trophy_of(pack->id).value_or(trophy));
    }
}

} // namespace

std::optional<Trophy> Winnings::trophy_of(const std::string& pack_id) const {
    const auto found = trophies.find(pack_id);
    return found != trophies.end() ? std::optional{found->second} : std::nullopt;
}

Winnings load_winnings(Store& store) {
    Winnings winnings;
    store.read(winnings_path(store),
               [&](const Json& document) { winnings = read_winnings(document); });
    return winnings;
}

std::optional<Podium> podium_place(const Series& series) {
    const std::vector<CarId> table = series.table();
    for (int place = 0; series.champion() && place < count_of(table) - 1; ++place) {
        if (series.match().seat_of(item(table, place))) {
            return Podium{item(table, place), item(podium_metals, place)};
        }
    }
    return std::nullopt;
}

Gain add_winnings(const Series& series, Context& context) {
    const Match& match = series.match();
    const std::set<Level> beaten =
        beaten_in(series.legs().back().standings, match, context.settings);
    if (match.is_online() || series.first().setup.head_start != PerCar<int>{} ||
        (beaten.empty() && !series.champion())) {
        return {};
    }
    Gain gain;
    gain.is_lost = !context.store.update(winnings_path(context.store), [&](Json& document) {
        Winnings winnings = read_winnings(document);
        for (const Level level : beaten) {
            if (winnings.rivals_beaten.insert(level).second) {
                gain.first_win_over = level;
            }
        }
        add_series(winnings, series, context.settings);
        write_winnings(winnings, document);
    });
    return gain;
}

} // namespace rally86
