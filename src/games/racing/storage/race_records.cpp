#include "games/racing/storage/race_records.hpp"

#include "games/racing/storage/archive.hpp"
#include "race/session/replaying.hpp"
#include "track/fingerprint.hpp"

#include <fmt/format.h>

#include <map>
#include <sstream>

namespace rally86 {

namespace {

/// The id has the form "track/modern/0123456789abcdef/5/3".
std::string id_of(const RecordKey& key) {
    return fmt::format("{}/{}/{}/{}/{}", name_of(key.event), name_of(key.rules), key.cells,
                       key.speed, key.goal);
}

RecordKey key_of(const RaceSetup& setup) {
    return {event_of(setup), setup.rules, fingerprint(*setup.map()), setup.speed, setup.goal};
}

} // namespace

std::optional<RecordKey> read_record_key(const std::string& id) {
    std::istringstream parts{id};
    RecordKey key;
    std::string event;
    std::string rules;
    std::getline(parts, event, '/');
    std::getline(parts, rules, '/');
    std::getline(parts, key.cells, '/');
    (parts >> key.speed).ignore() >> key.goal;
    key.event = from_name<Event>(event).value_or(key.event);
    key.rules = from_name<Rules>(rules).value_or(key.rules);
    const bool is_sound = id_of(key) == id && contains(recorded_events, key.event) &&
                          speeds.contains(key.speed) && goals.contains(key.goal);
    return is_sound ? std::optional{key} : std::nullopt;
}

std::optional<RecordTable> record_table(const RaceSetup& setup) {
    const bool assisted = setup.head_start != PerCar<int>{} || setup.assists != PerCar<Assist>{};

    if (assisted || setup.house.any() || setup.mode != RaceMode::usual ||
        laps_are_unchecked(setup.kind(), setup.ruleset()) ||
        (setup.solo() && !is_time_trial(setup)) || setup.cars > 2 || setup.ruleset().has_items()) {
        return std::nullopt;
    }
    RecordTable table{id_of(key_of(setup))};
    if (setup.track) {
        table.title = setup.track->draft.name;
        table.title_translations = setup.track->draft.name_translations;
    }
    return table;
}

std::optional<MedalWon> best_medal(Store& store, const SharedTrack& track) {
    RaceSetup setup{.game = Game::track, .track = track, .cars = 1};
    const RecordKey trial = key_of(setup);
    // By speed, and then by laps.
    std::map<std::pair<int, int>, Ticks> best_times;
    for (const StoredTable& table : load_all_records(store, name_of(trial.event))) {
        const std::optional<RecordKey> key = read_record_key(table.id);
        if (key && key->rules == trial.rules && key->cells == trial.cells &&
            !table.records.empty()) {
            best_times[{key->speed, key->goal}] = table.records.front().value;
        }
    }
    for (const RaceSetup& raced : trials_with_ghosts(store, track)) {
        if (best_times.contains({raced.speed, raced.goal})) {
            continue;
        }
        if (const auto ghost = load_ghost(store, raced)) {
            best_times[{raced.speed, raced.goal}] = outcome_of(*ghost).elapsed();
        }
    }
    std::optional<MedalWon> best;
    for (const auto& [speed_and_laps, time] : best_times) {
        std::tie(setup.speed, setup.goal) = speed_and_laps;
        // Of equal medals, the last is that of the highest speed.
        if (const auto medal = medal_for(time, medal_times(setup));
            medal && (!best || *medal <= best->medal)) {
            best = {*medal, time, setup.speed, setup.goal};
        }
    }
    return best;
}

} // namespace rally86
