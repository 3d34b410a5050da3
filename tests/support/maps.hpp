#pragma once

#include "drivers/simulation.hpp"
#include "race/race.hpp"
#include "track/generate/generator.hpp"
#include "ui/theme.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace rally86 {

/// A draft from rows with a line break after each.
TrackDraft draft_of(std::string_view rows, Game game = Game::track);
/// The same, checked. Throws if it has an error.
SharedTrack track_of(std::string_view rows, Game game = Game::track);

/// A clockwise circuit of 38 moves, with the starts just behind the line.
inline constexpr std::string_view oval = R"(
XXXXXXXXXXXXXXXXXXXXXXXX
XX                    XX
X                      X
X    XXXXXXXXXXXXXX    X
X    XXXXXXXXXXXXXX    X
X::::XXXXXXXXXXXXXX    X
X $Ж XXXXXXXXXXXXXX    X
X    XXXXXXXXXXXXXX    X
X                      X
XX                    XX
XXXXXXXXXXXXXXXXXXXXXXXX
)";

/// The oval with some cells changed.
TrackDraft oval_with(std::initializer_list<std::pair<Point, char32_t>> changes);

/// The files of the shipped maps.
std::vector<std::filesystem::path> shipped_files();

/// The shipped maps that can be raced under some rules. Modern rules allow them all.
std::vector<SharedTrack> shipped(Game game, Rules rules = Rules::modern);

/// Each game, with and without features, at each difficulty and at none.
std::vector<GeneratorOptions> all_generator_options();

/// An input from letters of "LRUDF".
CarInput input(std::string_view letters);

/// A source of inputs that presses nothing.
inline CarInput stand_still(const Race& /*race*/) {
    return {};
}

/// Plays turns in which the first car holds `first` and the second `second`.
void drive(Race& race, int turns, std::string_view first, std::string_view second = "");

/// The codes of the problems, with a space between them.
std::string codes_of(const Problems& problems);

/// The English words of the `Failure` that something throws, or "no failure".
std::string failure_of(const std::function<void()>& action);

/// A built-in theme.
inline Theme theme_called(std::string_view name) {
    return *std::ranges::find(built_in_themes(), name, &Theme::name);
}

/// The value that a test knows to be there. Throws if it is not.
template <typename T>
T sure(std::optional<T> value) {
    if (!value) {
        throw std::bad_optional_access{};
    }
    return std::move(*value);
}

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Races computer drivers to the end.
inline Race simulate(const RaceSetup& setup, PerCar<Level> levels) {
    RaceSession session = computer_session(setup, levels);
    play_out(session);
    return session.race();
}

} // namespace rally86
