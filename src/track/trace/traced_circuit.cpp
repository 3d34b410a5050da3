#include "track/trace/traced_circuit.hpp"

#include "track/trace/marking.hpp"
#include "track/trace/placing.hpp"
#include "track/trace/spreading.hpp"
#include "track/trace/widening.hpp"

#include <map>

namespace rally86 {

namespace {

/// How far apart stretches are kept, in cells. A narrow gap changes the shape less, but leaves no
/// room to widen the road, so it has a cost.
struct StretchGap {
    Vec cells;
    double cost = 0;
};

constexpr std::array stretch_gaps{StretchGap{{7, 5.2}, 0}, StretchGap{{5.8, 4.6}, 1.5},
                                  StretchGap{{4.7, 4.4}, 3.5}};

/// A line on the map that has room for its road.
struct FittedLine {
    Curve line;
    PavedRoad road;
};

/// The root mean square of how far the points have moved, in pixels of the screen.
double pixels_moved(const Curve& before, const Curve& after) {
    double sum = 0;
    for (std::size_t index = 0; index < before.size(); ++index) {
        const Vec way = (after[index] - before[index]) * cell_in_pixels;
        sum += dot_product(way, way);
    }
    return std::sqrt(sum / count_of(before));
}

/// Spreading is slow, so this guesses which placings will need least of it, and puts those first.
std::vector<PlacedLine> by_promise(const std::vector<PlacedLine>& placings,
                                   const std::vector<SelfCrossing>& crossings) {
    constexpr double cost_of_crowding = 50;
    std::vector<std::pair<double, int>> guesses;
    for (const auto& [line, cost] : placings) {
        const double crowding = LineSpreader{line, crossings, stretch_gaps[0].cells}.crowding();
        guesses.emplace_back(cost + cost_of_crowding * crowding, count_of(guesses));
    }
    std::ranges::sort(guesses);
    std::vector<PlacedLine> sorted;
    sorted.reserve(guesses.size());
    for (const auto& [guess, index] : guesses) {
        sorted.push_back(item(placings, index));
    }
    return sorted;
}

/// The ways to fit some placings on the map, by their cost.
std::multimap<double, FittedLine> fits_of(std::span<const PlacedLine> placings,
                                          const std::vector<SelfCrossing>& crossings,
                                          CurveSpan straight) {
    std::multimap<double, FittedLine> fits;
    for (const PlacedLine& placed : placings) {
        for (const StretchGap& gap : stretch_gaps) {
            Curve line = LineSpreader{placed.line, crossings, gap.cells}.spread();
            auto road = pave(line, straight.middle());
            if (road && road->tunnels.size() == crossings.size()) {
                const double cost = placed.cost + gap.cost + pixels_moved(placed.line, line);
                fits.emplace(cost, FittedLine{std::move(line), std::move(*road)});
            }
        }
    }
    return fits;
}

} // namespace

std::optional<TrackDraft> circuit_along(const Curve& line) {
    constexpr std::size_t placings_at_once = 6;
    constexpr std::size_t most_placings = 3 * placings_at_once;
    const std::vector<SelfCrossing> crossings = crossings_of(line);
    if (crossings.size() > sign::tunnels.size()) {
        return std::nullopt;
    }
    const CurveSpan straight = longest_straight_of(line);
    const std::vector<PlacedLine> placings = by_promise(placings_of(line, straight), crossings);
    for (std::size_t first = 0; first < most_placings; first += placings_at_once) {
        const auto some = std::span{placings}.subspan(first, placings_at_once);
        for (const auto& [cost, fit] : fits_of(some, crossings, straight)) {
            if (auto draft = marked_circuit(widened(fit.road, fit.line), fit.line, straight)) {
                return draft;
            }
        }
    }
    return std::nullopt;
}

} // namespace rally86
