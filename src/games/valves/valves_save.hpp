#pragma once

#include "core/ticks.hpp"
#include "files/store/records.hpp"
#include "games/valves/dos_save.hpp"

namespace rally86 {

struct ValvesPosition {
    ValveBoard board;
    int moves = 0;

    bool operator==(const ValvesPosition&) const = default;
};

/// What belongs to a game whichever of its moves are undone.
struct ValvesGame {
    /// Tells one game from another.
    int id = 0;
    int par = 0;
    Ticks time = 0;
    /// False after a hint, and for a board from a file.
    bool ranked = true;

    friend bool operator==(ValvesGame, ValvesGame) = default;
};

struct SavedValves {
    ValvesPosition position;
    ValvesGame game;

    bool operator==(const SavedValves&) const = default;
};

/// Every saved game, beginning with the one that resumes at the start.
std::vector<SavedValves> saved_valves_games(Store& store);
/// Saves a game over its own earlier save, and over the game with the id `replaced`. Any other
/// saved game stays. Returns whether that worked.
bool save_valves(Store& store, const SavedValves& saved, std::optional<int> replaced);
void remove_saved_valves(Store& store, int id);

/// The games of one size that have been solved.
struct ValvesTally {
    int played = 0;
    int ranked = 0;
    std::int64_t ranked_time = 0;

    friend bool operator==(ValvesTally, ValvesTally) = default;
};

ValvesTally load_valves_tally(Store& store, int side);
void add_to_valves_tally(Store& store, int side, ValvesGame solved);
RecordTable valves_table(int side);

} // namespace rally86
