#pragma once

#include "core/ticks.hpp"
#include "files/records.hpp"
#include "games/valves/valves_rules.hpp"

namespace rally86 {

struct ValvesPosition {
    ValveBoard board;
    int moves = 0;

    friend bool operator==(const ValvesPosition&, const ValvesPosition&) = default;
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
};

std::optional<SavedValves> load_valves(Store& store);
/// Saves a game. Given nullopt, it clears the saved one. Returns whether that worked.
bool save_valves(Store& store, const std::optional<SavedValves>& saved);

/// The games of one size that have been solved.
struct ValvesTally {
    int played = 0;
    int ranked = 0;
    std::int64_t ranked_time = 0;
};

ValvesTally load_valves_tally(Store& store, int side);
void add_to_valves_tally(Store& store, int side, ValvesGame solved);
RecordTable valves_table(int side);

/// Reads the DOS version's GAME.SAV. Throws a `Failure` that names what is wrong with it.
ValveBoard parse_dos_save(std::string_view bytes);

} // namespace rally86
