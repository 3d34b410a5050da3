#pragma once

#include "core/grid.hpp"
#include "core/rgba.hpp"
#include "track/trace/curve.hpp"

#include <variant>

namespace rally86 {

/// Why a picture gives no circuit. A later one says more than an earlier one.
enum class TraceFault : std::uint8_t { no_line, open_line, tangled };

/// The centre line of the circuit in a picture, in pixels. Its points are evenly spaced, and run
/// clockwise.
std::variant<Curve, TraceFault> find_centre_line(const Grid<Rgba>& pixels);

} // namespace rally86
