#include "games/racing/storage/archive.hpp"

#include "files/fields.hpp"
#include "files/formats/replay_file.hpp"
#include "race/session/replaying.hpp"
#include "track/fingerprint.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>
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
        unused_path(folder / fmt::format("{:06}-{}.json", serial, name_of(replay.setup.kind())));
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

Path ghosts_folder(const Store& store) {
    return store.folders().saves() / "ghosts";
}

Path ghost_path(const Store& store, const RaceSetup& setup) {
    return ghosts_folder(store) / fmt::format("{}-speed{}-laps{}.json", fingerprint(*setup.map()),
                                              setup.speed, setup.goal);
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

bool is_kept(const Store& store, const Replay& replay) {
    return std::ranges::any_of(replays_in(store.folders().replays()),
                               [&replay](const Path& path) { return holds(path, replay); });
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
        require_shape(run.setup.solo() &&
                      ghost_path(store, run.setup) == ghost_path(store, setup) &&
                      outcome_of(run).winner());
        ghost = std::move(run);
    });
    return ghost;
}

void offer_ghost(Store& store, const Replay& run) {
    const Path path = ghost_path(store, run.setup);
    const File lock = lock_folder(path.parent_path());
    const auto ghost = load_ghost(store, run.setup);
    // A file that is still there though it gave no ghost is a newer version's.
    if (ghost ? outcome_of(run).elapsed() < outcome_of(*ghost).elapsed() : !file_exists(path)) {
        store.write(path, replay_text(run));
    }
}

std::vector<RaceSetup> trials_with_ghosts(const Store& store, const SharedTrack& track) {
    const std::string prefix = fingerprint(*track) + "-speed";
    std::vector<RaceSetup> trials;
    for (const Path& file : json_files_in(ghosts_folder(store))) {
        const std::string name = to_utf8(file.filename());
        if (!name.starts_with(prefix)) {
            continue;
        }
        RaceSetup trial{.game = Game::track, .track = track, .cars = 1};
        std::istringstream numbers{name.substr(prefix.size())};
        (numbers >> trial.speed).ignore(count_of(name), 's') >> trial.goal;
        if (speeds.contains(trial.speed) && goals.contains(trial.goal) &&
            file == ghost_path(store, trial)) {
            trials.push_back(trial);
        }
    }
    return trials;
}

} // namespace rally86
