#pragma once

#include "track/cells/cell_kind.hpp"
#include "track/game.hpp"
#include "track/looks.hpp"

#include <map>
#include <string>
#include <vector>

namespace rally86 {

enum class Direction : std::uint8_t { clockwise, counterclockwise };
template <>
inline constexpr auto names_of<Direction> = names("clockwise", "counterclockwise");

/// Keys that this version does not know, each with its value as JSON text, kept to be saved again.
using UnknownKeys = std::map<std::string, std::string>;

/// A text in other languages, by their codes, such as "ru".
using Translations = std::map<std::string, std::string, std::less<>>;

/// The translation for a language, unless that is missing or empty. "pt" serves "pt-br" too.
const std::string& in_language(const std::string& text, const Translations& translations,
                               std::string_view code);

/// Words drawn over the map, which change no cell.
struct Label {
    Point at;
    std::string text;
    Translations translations = {};
    UnknownKeys unknown_keys = {};

    bool operator==(const Label&) const = default;
};

inline constexpr Range obstacle_counts{0, 500};
inline constexpr Range obstacles_per_flag_counts{0, 20};

/// A map as someone wrote it, right or wrong. `check_track` makes a `Track` of it.
struct TrackDraft {
    std::vector<std::u32string> rows;
    std::string name = {};
    Translations name_translations = {};
    std::string author = {};
    std::string description = {};
    Translations description_translations = {};
    Game game = Game::track;
    Direction direction = Direction::clockwise;
    int laps = 5;
    int flags = 21;
    int obstacles = 21;
    int obstacles_per_flag = 3;
    std::vector<Label> labels = {};
    Looks looks = {};
    /// The time to beat, as JSON text that `files/formats/author_run.hpp` reads, or empty.
    std::string author_run = {};
    UnknownKeys unknown_keys = {};
    std::vector<std::string> comments = {};

    bool is_circuit() const { return game == Game::track; }
    /// The points that win here unless the players choose otherwise.
    int goal() const { return is_circuit() ? laps : flags; }
    /// The longest row by the number of rows.
    Size size() const;

    bool operator==(const TrackDraft&) const = default;
};

/// The draft as a replay holds it: with no comments, unknown keys or author's run.
TrackDraft without_extras(TrackDraft draft);

} // namespace rally86
