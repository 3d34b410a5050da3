#pragma once

#include "core/names.hpp"
#include "files/store/records.hpp"
#include "race/setup/speed.hpp"

namespace rally86 {

enum class SnakePlayers : std::uint8_t { one, two };
template <>
inline constexpr auto names_of<SnakePlayers> = names("one", "two");

enum class SnakeField : std::uint8_t { pocket, full };
template <>
inline constexpr auto names_of<SnakeField> = names("pocket", "full");

enum class SnakeSteering : std::uint8_t { four_ways, two_buttons };
template <>
inline constexpr auto names_of<SnakeSteering> = names("four_ways", "two_buttons");

inline constexpr Range duel_goals{1, 20};

struct SnakeOptions {
    SnakePlayers players = SnakePlayers::one;
    SnakeField field = SnakeField::pocket;
    SnakeSteering steering = SnakeSteering::four_ways;
    int speed = 3;
    /// The rounds that win a duel.
    int goal = 5;

    Size field_size() const { return field == SnakeField::pocket ? Size{16, 8} : Size{38, 26}; }
    /// The cells of the screen that a cell of the field takes.
    Size block() const { return field == SnakeField::pocket ? Size{4, 3} : Size{2, 1}; }
    Ticks step_time() const { return beat_ticks(speed) * (field == SnakeField::pocket ? 4 : 2); }
    RecordTable table() const;

    friend bool operator==(SnakeOptions, SnakeOptions) = default;
};

SnakeOptions load_snake_options(Store& store);
void save_snake_options(Store& store, SnakeOptions options);

} // namespace rally86
