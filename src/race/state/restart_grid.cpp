#include "race/state/restart_grid.hpp"

namespace rally86 {

namespace {

struct GridAttempt {
    std::vector<LapSpot> spots;
    /// The moves by which the cars stand farther back than they should, in all.
    int misfit = 0;
};

std::optional<LapSpot> nearest_free_spot(std::vector<LapSpot> spots, const CellSet& free,
                                         Point near) {
    std::erase_if(spots, [&free](LapSpot spot) { return !free.contains(spot.cell); });
    const auto rank = [near](LapSpot spot) {
        return std::tuple{dot(spot.cell - near, spot.cell - near), spot.cell, -spot.lap.touched};
    };
    return spots.empty() ? std::nullopt : std::optional{std::ranges::min(spots, {}, rank)};
}

GridAttempt grid_at(const LapPositions& positions, CellSet free, int position, Point near,
                    const std::vector<int>& setbacks) {
    GridAttempt grid;
    for (const int setback : setbacks) {
        std::optional<LapSpot> spot;
        for (int extra = 0; !spot && extra < positions.laps().lap_length; ++extra) {
            spot = nearest_free_spot(positions.spots_at(position - setback - extra), free, near);
            grid.misfit += spot ? 0 : 1;
        }
        if (!spot) {
            break;
        }
        grid.spots.push_back(*spot);
        free.erase(spot->cell);
        near = spot->cell;
    }
    return grid;
}

} // namespace

std::vector<LapSpot> restart_grid(const LapPositions& positions, const CellSet& free, int position,
                                  Point near, const std::vector<int>& setbacks) {
    constexpr int farthest_on = 30;
    GridAttempt best = grid_at(positions, free, position, near, setbacks);
    for (int on = 1; on <= farthest_on && best.misfit > 0; ++on) {
        if (GridAttempt grid = grid_at(positions, free, position + on, near, setbacks);
            grid.misfit < best.misfit) {
            best = std::move(grid);
        }
    }
    return best.spots;
}

} // namespace rally86
