#pragma once

#include "track/trace/curve.hpp"
#include "track/trace/skeleton.hpp"

namespace rally86 {

/// A road from one junction to another, or back to the same. It stops a little short of each.
struct GraphRoad {
    std::vector<Vec> points;
    int from = 0;
    int to = 0;
    /// Its length, which counts for less if it is drawn thinner than most, as a pit lane is.
    double worth = 0;
};

struct GraphJunction {
    Vec middle;
    /// The band's greatest width there, in widths of the road.
    double thickness = 0;
};

/// The roads of a band. A plain loop is one road, with a junction at any point of it.
struct RoadGraph {
    std::vector<GraphRoad> roads;
    std::vector<GraphJunction> junctions;
};

/// Where two roads have merged into a thick one, the graph has both.
RoadGraph road_graph_of(const BandSkeleton& skeleton);

} // namespace rally86
