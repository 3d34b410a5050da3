#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace rally86 {

enum class Cue : std::uint8_t {
    move,
    choose,
    back,
    refuse,
    count,
    go,
    flag,
    lap,
    checkpoint,
    crash,
    boost,
    win,
    lose,
    graze,
    crate,
    oil,
    skid,
    shield,
    shield_lost,
    rocket,
    alarm,
    blast,
    tow,
    mud,
    ice,
    dash,
    jump,
    tunnel,
    knockout,
    point,
    steal,
    drop
};
template <>
inline constexpr auto names_of<Cue> =
    names("move", "choose", "back", "refuse", "count", "go", "flag", "lap", "checkpoint", "crash",
          "boost", "win", "lose", "graze", "crate", "oil", "skid", "shield", "shield_lost",
          "rocket", "alarm", "blast", "tow", "mud", "ice", "dash", "jump", "tunnel", "knockout",
          "point", "steal", "drop");

/// Whose sound it is. The voices make a chord: above the low one are a fifth, a third and an
/// octave.
enum class Voice : std::uint8_t { low, high, middle, top };

template <>
inline constexpr auto names_of<Voice> = names("low", "high", "middle", "top");

struct Sound {
    Cue cue = Cue::move;
    Voice voice = Voice::low;

    friend bool operator==(Sound, Sound) = default;
};

} // namespace rally86
