#include "drivers/skill.hpp"

namespace rally86 {

const Flaws& flaws_of(Level level) {
    // clang-format off
    static constexpr EnumMap<Level, Flaws> flaws{{{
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
    return flaws[level];
}

} // namespace rally86
