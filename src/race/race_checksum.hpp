#pragma once

#include "race/race.hpp"

#include <cstdint>

namespace rally86 {

/// A digest of a race's set-up and state. Equal races have the same one, on any machine.
std::uint64_t checksum_of(const Race& race);

} // namespace rally86
