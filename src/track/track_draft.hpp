#pragma once

#include "track/car_id.hpp"
#include "track/game.hpp"

#include <map>
#include <optional>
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

/// The characters of a map, in the spelling that the program writes.
namespace sign {
inline constexpr char32_t road = U' ';
inline constexpr char32_t wall = U'X';
inline constexpr char32_t obstacle = U'+';
inline constexpr char32_t wreck = U'*';
inline constexpr char32_t finish = U':';
} // namespace sign

/// The usual spelling of a map character, or nothing if it has no meaning in a map.
std::optional<char32_t> map_sign(char32_t written);

constexpr bool is_checkpoint(char32_t mark) {
    return mark >= U'1' && mark <= U'9';
}

constexpr bool is_solid(char32_t mark) {
    return mark == sign::wall || mark == sign::obstacle || mark == sign::wreck;
}

} // namespace rally86
