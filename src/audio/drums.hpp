#pragma once

#include "core/names.hpp"

#include <cstdint>
#include <span>

namespace rally86 {

enum class Drum : std::uint8_t { kick, snare, hat, tom, clank };
template <>
inline constexpr auto names_of<Drum> = names("kick", "snare", "hat", "tom", "clank");

/// One stroke of the drum, on one channel. It begins and ends in silence, and is made only once.
std::span<const double> stroke_of(Drum drum);

} // namespace rally86
