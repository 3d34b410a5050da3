#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace rally86 {

/// What a colour is for. The theme says what it looks like.
enum class Colour : std::uint8_t {
    background,
    panel,
    frame,
    text,
    dim,
    accent,
    good,
    danger,
    ground,
    wall,
    kerb,
    obstacle,
    faint,
    flag,
    first,
    second,
    third,
    fourth,
    first_trail,
    second_trail,
    third_trail,
    fourth_trail,
};
template <>
inline constexpr auto names_of<Colour> =
    names("background", "panel", "frame", "text", "dim", "accent", "good", "danger", "ground",
          "wall", "kerb", "obstacle", "faint", "flag", "first", "second", "third", "fourth",
          "first_trail", "second_trail", "third_trail", "fourth_trail");

} // namespace rally86
