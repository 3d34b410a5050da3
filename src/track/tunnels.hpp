#pragma once

#include "track/cells/features.hpp"
#include "track/problem.hpp"

namespace rally86 {

/// Joins the two mouths of each letter, or adds the error that says why they cannot be joined.
void join_tunnels(const Grid<char32_t>& signs, Grid<Feature>& features, Problems& problems);

} // namespace rally86
