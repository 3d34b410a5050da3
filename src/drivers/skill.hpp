#pragma once

#include "core/names.hpp"
#include "core/range.hpp"

#include <cstdint>

namespace rally86 {

/// The nine rivals, each about a tenth faster than the last. Three have a second name.
enum class Level : std::uint8_t {
    one = 0,
    two = 1,
    three = 2,
    four = 3,
    five = 4,
    six = 5,
    seven = 6,
    eight = 7,
    nine = 8,
    easy = one,
    normal = seven,
    hard = nine
};

template <>
inline constexpr auto names_of<Level> = names("1", "2", "3", "4", "5", "6", "7", "8", "9");

/// The level `step` places above `level`, clamped to the nine.
constexpr Level stepped(Level level, int step) {
    return static_cast<Level>(
        Range{0, static_cast<int>(Level::hard)}.clamp(static_cast<int>(level) + step));
}

/// The rival with a number from 1 to 9.
constexpr Level rival_numbered(int number) {
    return stepped(Level::one, number - 1);
}

/// The mistakes that a level makes. Chances are percentages.
struct Flaws {
    /// The turns that it takes to see a new flag.
    Range reaction;
    /// The turns that it loses by lifting off, for about a hundred moves, and how many at a time.
    int lift = 0;
    Range pause;
    /// The chance of turning early or late at a bend, and the most cells by which it is late.
    int mistime = 0;
    int lateness = 0;
    /// The chance that it does not brake in time when that leads into a crash.
    int crash = 0;
    /// The chance, on each turn, of thinking of the boost or its item.
    int action = 0;
    /// The chance, on each turn, of minding oil, slipstreams and crates.
    int alertness = 0;
};

// clang-format off
inline constexpr EnumMap<Level, Flaws> level_flaws{{{
    // reaction lift pause  mistime lateness crash action alertness
    {{6, 12},   111, {3, 7},  90,     6,      80,    5,    20},
    {{5, 11},   85,  {3, 6},  85,     6,      75,    5,    30},
    {{5, 10},   70,  {2, 6},  80,     5,      70,    6,    40},
    {{4,  8},   54,  {2, 5},  70,     5,      60,    7,    50},
    {{4,  7},   40,  {2, 4},  60,     4,      55,    8,    60},
    {{3,  6},   27,  {1, 4},  50,     4,      50,   10,    70},
    {{2,  5},   17,  {1, 3},  40,     3,      45,   25,    80},
    {{1,  3},    7,  {1, 2},  25,     2,      30,   35,    90},
    {{0,  0},    0,  {0, 0},   0,     0,       0,   50,   100}}}};
// clang-format on

} // namespace rally86
