#pragma once

#include "race/race.hpp"
#include "screen/context.hpp"

namespace rally86 {

/// Which map to race on, in a form that outlives changes to its file.
struct MapChoice {
    /// `usual` is the default arena, or the first shipped circuit.
    enum class Kind : std::uint8_t { usual, file, generated };

    Kind kind = Kind::usual;
    Path file = {};
    Seed seed = 0;

    // The paths are canonical, so their texts can be compared, which is far faster in a long list.
    friend bool operator==(const MapChoice& a, const MapChoice& b) {
        return a.kind == b.kind && a.file.native() == b.file.native() && a.seed == b.seed;
    }
};

template <>
inline constexpr auto names_of<MapChoice::Kind> = names("usual", "file", "generated");

/// A map as it stands now. Without a track, the problems say why.
struct ChosenMap {
    /// Null for the default arena, as in a `RaceSetup`.
    SharedTrack track = {};
    Problems problems = {};
    /// What there is to show, even of a broken map.
    std::optional<TrackDraft> draft = {};
    std::string title = {};

    bool usable() const { return first_error(problems) == nullptr; }
};

ChosenMap look_up(const MapChoice& choice, Game game, Rules rules, const Context& context);

/// The same choice, with the new path of a file that has moved, as it does with the game. There is
/// none if the file has gone.
std::optional<MapChoice> where_it_is_now(const MapChoice& choice, Game game,
                                         const TrackLibrary& library);

/// The choices for a game and its rules, in the order of the picker, among the files that have been
/// read so far. Looking one up is what checks it.
std::vector<MapChoice> map_choices(Game game, Rules rules, const TrackLibrary& library,
                                   Seed generated);

/// The choice `step` places after `current` among them, found without making them all.
MapChoice next_map(const MapChoice& current, int step, Game game, Rules rules,
                   const TrackLibrary& library, Seed generated);

/// A race's map, as a card shows it.
ChosenMap map_of(const RaceSetup& setup, const Context& context);

/// The name of a race's map.
std::string map_title(const RaceSetup& setup, const Context& context);

/// Draws a map's picture, author and lap length in a panel, or the reason why it is broken.
void draw_map_card(Canvas& canvas, Rect area, const ChosenMap& map, int speed,
                   const Context& context);

/// The game's own maps and packs need no line for their author.
inline bool is_worth_naming(std::string_view author) {
    return !author.empty() && author != "rally86";
}

} // namespace rally86
