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

constexpr auto names_of(Level /*tag*/) {
    return names("1", "2", "3", "4", "5", "6", "7", "8", "9");
}

/// The level `step` above one, as far as there are any.
constexpr Level stepped(Level level, int step) {
    return static_cast<Level>(
        Range{0, static_cast<int>(Level::hard)}.clamp(static_cast<int>(level) + step));
}

/// The rival with a number from 1 to 9.
constexpr Level rival_numbered(int number) {
    return stepped(Level::one, number - 1);
}

/// How a level falls short. Chances are in a hundred.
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

const Flaws& flaws_of(Level level);

} // namespace rally86
