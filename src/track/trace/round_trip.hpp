#pragma once

#include "track/trace/road_graph.hpp"

#include <optional>

namespace rally86 {

/// The round trip that takes in the most road, none of it twice, and turns least at junctions.
/// There is none if the graph has too many to compare. `extent` is the drawing's size in pixels.
std::optional<Curve> best_round_trip(const RoadGraph& graph, double extent);

} // namespace rally86
