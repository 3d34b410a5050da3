#pragma once

#include "track/cell_kind.hpp"
#include "track/game.hpp"

#include <map>
#include <string>
#include <vector>

namespace rally86 {

enum class Direction : std::uint8_t { clockwise, counterclockwise };
constexpr auto names_of(Direction /*tag*/) {
    return names("clockwise", "counterclockwise");
}

/// Keys that this version does not know, each with its value as JSON text, kept to be saved again.
using UnknownKeys = std::map<std::string, std::string>;

/// Scenery: words drawn over the map, which change no cell.
struct Label {
    Point at;
    std::string text;
    UnknownKeys unknown_keys = {};

    friend bool operator==(const Label&, const Label&) = default;
};

inline constexpr Range obstacle_counts{0, 500};
inline constexpr Range obstacles_per_flag_counts{0, 20};

/// A map as someone wrote it, right or wrong. `check_track` makes a `Track` of it.
struct TrackDraft {
    std::vector<std::u32string> rows;
    std::string name = {};
    /// Shown in place of the name when the game speaks Russian, unless it is empty.
    std::string russian_name = {};
    std::string author = {};
    Game game = Game::track;
    Direction direction = Direction::clockwise;
    int laps = 5;
    int flags = 21;
    int obstacles = 21;
    int obstacles_per_flag = 3;
    std::vector<Label> labels = {};
    UnknownKeys unknown_keys = {};
    std::vector<std::string> comments = {};

    /// The points that win here unless the players choose otherwise.
    int goal() const { return game == Game::track ? laps : flags; }
    /// The longest row by the number of rows.
    Size size() const;

    friend bool operator==(const TrackDraft&, const TrackDraft&) = default;
};

} // namespace rally86
