#pragma once

#include "track/circuit.hpp"

namespace rally86 {

/// Which way a closed route turns as seen on screen, by the sign of its area.
Direction direction_of(const Route& route);

/// Settles which way round a map is raced, and which side of the line the cars start on. Returns
/// nullopt if there is no way round.
///
/// A replay stores neither, and a fingerprint includes the first. So for any map that has been
/// released this gives the same answer for ever. docs/rules.md states the rule.
std::optional<Circuit> find_circuit(const Layout& layout, Direction direction);

} // namespace rally86
