#include "games/racing/replays/archive.hpp"

#include "core/text.hpp"
#include "files/replay_file.hpp"
#include "race/replaying.hpp"
#include "track/fingerprint.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <map>
#include <sstream>

namespace rally86 {

namespace {

Path recent_folder(const Store& store) {
    return store.folders().replays() / "recent";
}

/// The number that the game has put at the start of a file's name, or 0 for a file of the user's.
int serial_of(const Path& path) {
    constexpr int digits = 6;
    const std::string name = to_utf8(path.filename());
    int serial = 0;
    const char* end = std::from_chars(name.data(), name.data() + name.size(), serial).ptr;
    return end - name.data() == digits && *end == '-' ? serial : 0;
}

/// The replays in a folder, the newest first. They are numbered, since a clock can go back.
std::vector<Path> replays_in(const Path& folder) {
    std::vector<Path> paths = json_files_in(folder);
    std::ranges::sort(paths, {},
                      [](const Path& path) { return std::pair{-serial_of(path), path}; });
    return paths;
}

/// Returns the new file, unless it could not be saved.
std::optional<Path> save_in(Store& store, const Path& folder, const Replay& replay) {
    const File lock = lock_folder(folder);
    const std::vector<Path> others = replays_in(folder);
    const int serial = others.empty() ? 1 : serial_of(others.front()) + 1;
    const Path path =
        unused_path(folder / fmt::format("{:06}-{}.json", serial, name_of(replay.setup.game)));
    return store.write(path, replay_text(replay)) ? std::optional{path} : std::nullopt;
}

/// Whether a file is just what saving the replay gives, with nothing added by hand.
bool holds(const Path& path, const Replay& replay) {
    try {
        return read_file(path, replay_file_limit) == replay_text(replay);
    } catch (const Failure&) {
        return false;
    }
}

std::string map_id(const RaceSetup& setup) {
    return fingerprint(*setup.map());
}

/// What the ids of a map's tables begin with, for this kind of race.
std::string tables_of_map(const RaceSetup& setup) {
    return fmt::format("{}/{}/{}/", name_of(event_of(setup)), name_of(setup.rules), map_id(setup));
}

/// The speed and the laps in the name of a table or a ghost, which are its last two numbers.
std::optional<std::pair<int, int>> speed_and_laps_in(std::string_view name) {
    std::array<int, 2> numbers{};
    for (int& number : numbers) {
        name = name.substr(0, name.find_last_of("0123456789") + 1);
        const std::string_view digits = name.substr(name.find_last_not_of("0123456789") + 1);
        std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), number);
        name.remove_suffix(digits.size());
    }
    const auto [laps, speed] = numbers;
    return speeds.contains(speed) && goals.contains(laps) ? std::optional{std::pair{speed, laps}}
                                                          : std::nullopt;
}

Path ghost_path(const Store& store, const RaceSetup& setup) {
    return store.folders().saves() / "ghosts" /
           fmt::format("{}-speed{}-laps{}.json", map_id(setup), setup.speed, setup.goal);
}

} // namespace

void save_recent(Store& store, const Replay& replay) {
    if (!save_in(store, recent_folder(store), replay)) {
        return;
    }
    std::vector<Path> paths = replays_in(recent_folder(store));
    std::erase_if(paths, [](const Path& path) { return serial_of(path) == 0; });
    for (int index = recent_replays_kept; index < count_of(paths); ++index) {
        store.remove(item(paths, index));
    }
}

bool keep_replay(Store& store, const Replay& replay) {
    const auto kept = save_in(store, store.folders().replays(), replay);
    if (!kept) {
        return false;
    }
    for (const Path& recent : replays_in(recent_folder(store))) {
        if (holds(recent, replay)) {
            std::error_code ignored; // It keeps the date of its race.
            last_write_time(*kept, last_write_time(recent, ignored), ignored);
            store.remove(recent);
        }
    }
    return true;
}

std::vector<StoredReplay> stored_replays(const Store& store) {
    std::vector<StoredReplay> replays;
    for (const bool kept : {false, true}) {
        for (const Path& path :
             replays_in(kept ? store.folders().replays() : recent_folder(store))) {
            replays.push_back({path, kept, date_of(path)});
        }
    }
    return replays;
}

std::optional<Replay> load_ghost(Store& store, const RaceSetup& setup) {
    std::optional<Replay> ghost;
    store.read_other_format(ghost_path(store, setup), [&](const Json& document) {
        Replay run = read_replay(document);
        if (!run.setup.solo() || ghost_path(store, run.setup) != ghost_path(store, setup) ||
            !outcome_of(run).winner()) {
            throw Failure{Message{"store.damaged", "ghost"}};
        }
        ghost = std::move(run);
    });
    return ghost;
}

void offer_ghost(Store& store, const Replay& run) {
    const Path path = ghost_path(store, run.setup);
    const File lock = lock_folder(path.parent_path());
    const auto ghost = load_ghost(store, run.setup);
    // A file that is still there though it gave no ghost is a newer version's.
    std::error_code error;
    if (ghost ? outcome_of(run).elapsed() < outcome_of(*ghost).elapsed()
              : !std::filesystem::exists(path, error)) {
        store.write(path, replay_text(run));
    }
}

std::optional<RecordTable> record_table(const RaceSetup& setup) {
    const bool helped = setup.head_start != PerCar<int>{} || setup.assists != PerCar<Assist>{};
    const bool on_trust =
        setup.game == Game::track && setup.ruleset().laps == LapRule::any_finish_cell;
    if (helped || on_trust || (setup.solo() && !is_time_trial(setup)) || setup.cars > 2 ||
        setup.ruleset().action == Action::uses_item) {
        return std::nullopt;
    }
    RecordTable table{fmt::format("{}{}/{}", tables_of_map(setup), setup.speed, setup.goal)};
    if (setup.track) {
        table.title = setup.track->draft.name;
        table.title_translations = setup.track->draft.name_translations;
    }
    return table;
}

std::optional<MedalWon> best_medal(Store& store, const SharedTrack& track) {
    RaceSetup setup{.game = Game::track, .track = track, .cars = 1};
    std::map<std::pair<int, int>, Ticks> best_times;
    for (const StoredTable& table : load_all_records(store, tables_of_map(setup))) {
        if (const auto trial = speed_and_laps_in(table.id); trial && !table.records.empty()) {
            best_times[*trial] = table.records.front().value;
        }
    }
    const std::string map = map_id(setup);
    for (const Path& file : json_files_in(ghost_path(store, setup).parent_path())) {
        const std::string name = to_utf8(file.stem());
        if (const auto trial = speed_and_laps_in(name);
            trial && name.starts_with(map) && !best_times.contains(*trial)) {
            std::tie(setup.speed, setup.goal) = *trial;
            if (const auto ghost = load_ghost(store, setup)) {
                best_times[*trial] = outcome_of(*ghost).elapsed();
            }
        }
    }
    std::optional<MedalWon> best;
    for (const auto& [trial, time] : best_times) {
        std::tie(setup.speed, setup.goal) = trial;
        // Of equal medals, the last is that of the highest speed.
        if (const auto medal = medal_for(time, medal_times(setup));
            medal && (!best || *medal <= best->medal)) {
            best = {*medal, time, setup.speed, setup.goal};
        }
    }
    return best;
}

std::optional<TableSubject> subject_of(std::string_view id) {
    std::istringstream stream{std::string{id}};
    std::array<std::string, 5> parts;
    for (std::string& part : parts) {
        std::getline(stream, part, '/');
    }
    const auto& [event_name, rules_name, map, speed, goal] = parts;
    const auto event = from_name<Event>(event_name);
    const auto rules = from_name<Rules>(rules_name);
    if (!event || !contains(recorded_events, *event) || !rules) {
        return std::nullopt;
    }
    return TableSubject{*event, *rules, shorten(speed, 2), shorten(goal, 2)};
}

} // namespace rally86
