#include "track/trace/round_trip.hpp"

namespace rally86 {

namespace {

/// Where a road meets a junction.
struct RoadEnd {
    int junction = 0;
    Vec place;
    /// The direction in which the road leads away.
    Vec heading;
};

/// The way through a junction from one road to the next.
struct JunctionPass {
    RoadEnd in;
    RoadEnd out;

    Vec heading() const { return normalised(out.place - in.place); }
    /// From 0 for straight on to about 2 for a U-turn.
    double bend() const {
        return 2 + dot_product(in.heading, heading()) - dot_product(out.heading, heading());
    }
};

/// True if two passes cross where the roads only touch. Such roads bend away from each other, and
/// are nearly twice as wide as one. Roads that cross run straight on, at a clear angle.
bool is_false_crossing(const JunctionPass& one, const JunctionPass& other,
                       const GraphJunction& junction) {
    if (!segments_cross(one.in.place, one.out.place, other.in.place, other.out.place)) {
        return false;
    }
    const double sine = std::abs(cross_product(one.heading(), other.heading()));
    const double bend = std::max(one.bend(), other.bend());
    return sine < 0.6 || bend > (junction.thickness < 1.5 ? 0.6 * sine : 0.04);
}

/// Tries every round trip. Road `n` has the ends `2n` and `2n + 1`, and a trip is the list of the
/// ends by which it enters its roads.
class TripSearch {
public:
    TripSearch(const RoadGraph& graph, double extent) : graph_(graph), bend_cost_(extent / 16) {
        for (const GraphRoad& road : graph.roads) {
            const std::vector<Vec>& points = road.points;
            const int last = count_of(points) - 1;
            const int reach = std::min(static_cast<int>(extent / 30), last / 2);
            ends_.push_back(
                {road.from, points.front(), normalised(item(points, reach) - points.front())});
            ends_.push_back(
                {road.to, points.back(), normalised(item(points, last - reach) - points.back())});
        }
        for (int end = 0; end < count_of(ends_); end += 2) {
            enter(end);
        }
    }

    std::optional<Curve> best_curve() const {
        if (best_.empty() || steps_left_ <= 0) {
            return std::nullopt;
        }
        const std::vector<JunctionPass> passes = passes_of(best_);
        constexpr double slight_bend = 0.2;
        Curve curve;
        for (const int end : best_) {
            const int junction = item(ends_, end).junction;
            // A lone pass that bends goes by the middle. Two would meet there.
            const auto is_here = [&](const auto& pass) { return pass.in.junction == junction; };
            if (std::ranges::count_if(passes, is_here) == 1 &&
                std::ranges::find_if(passes, is_here)->bend() > slight_bend) {
                curve.push_back(item(graph_.junctions, junction).middle);
            }
            const std::vector<Vec>& points = item(graph_.roads, end / 2).points;
            curve.insert(curve.end(), points.begin(), points.end());
            if (end % 2 == 1) {
                std::reverse(curve.end() - count_of(points), curve.end());
            }
        }
        return curve;
    }

private:
    const RoadEnd& far_end(int end) const { return item(ends_, end % 2 == 0 ? end + 1 : end - 1); }

    std::vector<JunctionPass> passes_of(const std::vector<int>& trip) const {
        std::vector<JunctionPass> passes;
        passes.reserve(trip.size());
        for (int index = 0; index < count_of(trip); ++index) {
            passes.push_back(
                {far_end(item(trip, index)), item(ends_, item_round(trip, index + 1))});
        }
        return passes;
    }

    void rate_trip() {
        const std::vector<JunctionPass> passes = passes_of(trip_);
        double worth = 0;
        for (int index = 0; index < count_of(trip_); ++index) {
            const JunctionPass& pass = item(passes, index);
            const auto clashes = [&](const JunctionPass& other) {
                return other.in.junction == pass.in.junction &&
                       is_false_crossing(pass, other, item(graph_.junctions, pass.in.junction));
            };
            if (std::any_of(passes.begin(), passes.begin() + index, clashes)) {
                return;
            }
            worth += item(graph_.roads, item(trip_, index) / 2).worth - bend_cost_ * pass.bend() +
                     magnitude(pass.out.place - pass.in.place);
        }
        if (worth > best_worth_) {
            best_worth_ = worth;
            best_ = trip_;
        }
    }

    /// A trip begins with its lowest road, so that each is tried once.
    void enter(int end) {
        trip_.push_back(end);
        const int junction = far_end(end).junction;
        if (junction == item(ends_, trip_.front()).junction) {
            rate_trip();
        }
        for (int next = trip_.front() + 2; next < count_of(ends_) && --steps_left_ > 0; ++next) {
            const auto is_same_road = [next](int taken) { return taken / 2 == next / 2; };
            if (item(ends_, next).junction == junction &&
                std::ranges::none_of(trip_, is_same_road)) {
                enter(next);
            }
        }
        trip_.pop_back();
    }

    const RoadGraph& graph_;
    double bend_cost_;
    std::vector<RoadEnd> ends_;
    std::vector<int> trip_;
    std::vector<int> best_;
    double best_worth_ = 0;
    int steps_left_ = 1'000'000;
};

} // namespace

std::optional<Curve> best_round_trip(const RoadGraph& graph, double extent) {
    return TripSearch{graph, extent}.best_curve();
}

} // namespace rally86
