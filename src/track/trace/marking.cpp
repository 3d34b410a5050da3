#include "track/trace/marking.hpp"

#include "track/checks/checks.hpp"
#include "track/generate/brushes.hpp"

namespace rally86 {

namespace {

/// A row or a column of cells across the road, from wall to wall.
struct RoadGate {
    Point middle;
    /// The straight step that leads on through it.
    Point ahead;
    /// From the middle outwards.
    std::vector<Point> cells = {};
};

RoadGate gate_through(const CellSet& road, Point middle, Point ahead) {
    RoadGate gate{middle, ahead};
    const Point side{ahead.y, ahead.x};
    for (const Point step : {side, -side}) {
        for (Point cell = step == side ? middle : middle + step; road.contains(cell);
             cell = cell + step) {
            gate.cells.push_back(cell);
        }
    }
    std::ranges::sort(gate.cells, {},
                      [middle](Point cell) { return std::pair{distance(cell, middle), cell}; });
    return gate;
}

/// The gates that cross the road fairly squarely and clear of `taken`, near a point of the line.
/// The nearest come first.
std::vector<RoadGate> gates_near(const CellSet& road, const CellSet& taken, const Curve& line,
                                 int point) {
    constexpr int farthest = 30;
    constexpr int longest_gate = 9;
    const CellSet crowded = grown_by(taken, 5);
    std::vector<RoadGate> gates;
    for (int tried = 0; tried <= 2 * farthest; ++tried) {
        const int index = point + (tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2);
        const Vec way = item_round(line, index + 4) - item_round(line, index - 4);
        const Point ahead = straight_step_along(way);
        RoadGate gate = gate_through(road, square_at(item_round(line, index)), ahead);
        if (Range{3, longest_gate}.contains(count_of(gate.cells)) &&
            (CellSet::of(gate.cells) & crowded).empty()) {
            gates.push_back(std::move(gate));
        }
    }
    return gates;
}

/// The places on the grid, abreast as far as the road is wide. None faces a wall.
std::vector<Point> grid_behind(const CellSet& road, const RoadGate& finish) {
    std::vector<Point> places;
    for (const int back : {2, 3, 4}) {
        const Point middle = finish.middle - finish.ahead * back;
        const auto faces_line = [&](Point cell) {
            return contains(finish.cells, cell + finish.ahead * back);
        };
        std::ranges::copy_if(gate_through(road, middle, finish.ahead).cells,
                             std::back_inserter(places), faces_line);
    }
    return places;
}

/// A line that crosses itself has no direction but the order of its checkpoints.
bool add_checkpoints(TrackDraft& draft, const CellSet& road, CellSet taken, const Curve& line,
                     int finish) {
    constexpr std::u32string_view digits = U"123";
    for (int index = 0; index < count_of(digits); ++index) {
        const int point = finish + (index + 1) * count_of(line) / (count_of(digits) + 1);
        const std::vector<RoadGate> gates = gates_near(road, taken, line, point);
        if (gates.empty()) {
            return false;
        }
        const auto length = [](const RoadGate& gate) { return gate.cells.size(); };
        const CellSet cells = CellSet::of(std::ranges::min_element(gates, {}, length)->cells);
        paint(draft, cells, item(digits, index));
        taken = taken | cells;
    }
    return true;
}

/// True if the checker finds nothing, and the cars start behind the line and drive the whole road.
bool is_sound_circuit(const TrackDraft& draft, const CellSet& road) {
    constexpr int farthest_from_lap = 9;
    const auto [track, problems] = check_track(draft);
    return problems.empty() && track->circuit->starts_behind &&
           (road - grown_by(CellSet::of(track->circuit->shortest_lap), farthest_from_lap)).empty();
}

} // namespace

std::optional<TrackDraft> marked_circuit(const PavedRoad& road, const Curve& line,
                                         CurveSpan straight) {
    constexpr std::size_t most_tries = 4;
    TrackDraft bare{.rows = solid_rows(), .laps = 3};
    paint(bare, road.cells, sign::road);
    const CellSet mouths = road.mouths();
    for (int index = 0; index < count_of(road.tunnels); ++index) {
        paint(bare, item(road.tunnels, index), item(sign::tunnels, index));
    }
    std::vector<RoadGate> finishes = gates_near(road.cells, mouths, line, straight.middle());
    finishes.resize(std::min(finishes.size(), most_tries));
    for (const RoadGate& finish : finishes) {
        TrackDraft draft = bare;
        const CellSet cells = CellSet::of(finish.cells);
        const std::vector<Point> grid = grid_behind(road.cells, finish);
        if (grid.size() < all_cars.size() ||
            (!mouths.empty() &&
             !add_checkpoints(draft, road.cells, mouths | cells, line, straight.middle()))) {
            continue;
        }
        paint(draft, cells, sign::finish);
        auto place = grid.begin();
        for (const CarId car : all_cars) {
            paint(draft, CellSet{*place++}, sign_of(car));
        }
        if (is_sound_circuit(draft, road.cells)) {
            return draft;
        }
    }
    return std::nullopt;
}

} // namespace rally86
