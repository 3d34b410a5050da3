#pragma once

#include "track/trace/curve.hpp"

namespace rally86 {

/// Keeps the stretches of a centre line `gap` cells apart, across or down. Only at a bend or at a
/// crossing may they be nearer.
class LineSpreader {
public:
    /// The line is in cells of the map.
    LineSpreader(const Curve& line, std::vector<SelfCrossing> crossings, Vec gap);

    /// How far the points are from having their room: the mean shortfall, as a part of the gap.
    double crowding() const;
    /// The line with its stretches pushed apart, as far as the map has room for that.
    Curve spread() const;

private:
    /// Two points that are or may soon be nearer than they should be.
    struct NearPair {
        int one = 0;
        int other = 0;
        double room = 0;
    };

    double distance_along(int one, int other) const;
    double room_between(int one, int other) const;
    std::vector<NearPair> near_pairs(const Curve& line) const;
    Curve pushes_on(const Curve& line, const std::vector<NearPair>& pairs) const;

    Vec gap_;
    /// In gaps, as are all other lengths here.
    Curve line_;
    std::vector<SelfCrossing> crossings_;
    /// The distance along the line to each point, and lastly all the way round.
    std::vector<double> along_{0};
};

} // namespace rally86
