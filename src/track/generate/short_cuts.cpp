#include "track/generate/short_cuts.hpp"

#include "track/cells/reach.hpp"
#include "track/cells/travel.hpp"
#include "track/generate/brushes.hpp"

namespace rally86 {

namespace {

/// The slices at each end in which the wall's face may slant. They become road.
constexpr int apron = 2;
/// Mud is laid until the short cut gains only so many turns.
constexpr int gain_through_mud = 2;

bool is_level(const ShortCut& cut) {
    return cut.step.y == 0;
}

/// The turns from the line to a cell and from a cell to the line, the way that the race goes.
class LapTimes {
public:
    explicit LapTimes(const Course& course)
        : road_(course.terrain.without(course.line)),
          out_(Reach::from(road_, beside_line(course, course.forward))),
          home_(Reach::to(road_, beside_line(course, -course.forward))),
          lap_(least_at(out_, beside_line(course, -course.forward))) {}

    /// What a lap would gain if so many turns led from `entry` to `exit`.
    int saving(const CellSet& entry, int turns, const CellSet& exit) const {
        return lap_ - (least_at(out_, entry) + turns + least_at(home_, exit));
    }

private:
    static CellSet beside_line(const Course& course, Point step) {
        CellSet cells;
        course.line.for_each([&](Point cell) { cells.insert(cell + step); });
        return cells & course.terrain.open;
    }

    static int least_at(const Reach& reach, const CellSet& cells) {
        int least = no_way;
        cells.for_each([&](Point cell) { least = std::min(least, reach.moves_at(cell)); });
        return least;
    }

    Terrain road_;
    Reach out_;
    Reach home_;
    int lap_;
};

/// Measures the wall from a cell on. Returns nullopt unless a lane there would join two roads, with
/// enough wall left on each side to look like an island.
std::optional<ShortCut> lane_from(Point first, Point step, const CellSet& road,
                                  const LapTimes& times) {
    constexpr Range lengths{3, 16};
    ShortCut cut{first, step};
    const auto slice = [&](int along) { return cut.slices({along, along}); };
    const auto is_wall = [&](const CellSet& cells) { return (cells & road).empty(); };
    const auto is_road = [&](const CellSet& cells) {
        return !cells.empty() && (cells - road).empty();
    };
    if (!is_road(slice(-apron - 1)) || is_wall(slice(-1))) {
        return std::nullopt;
    }
    while (cut.length <= lengths.most && is_wall(slice(cut.length))) {
        ++cut.length;
    }

    const int middle = cut.length / 2;
    if (!lengths.contains(cut.length) || !is_road(slice(cut.length + apron)) ||
        !is_wall(cut.slices({middle - 1, middle + 1}, is_level(cut) ? 2 : 4))) {
        return std::nullopt;
    }
    cut.saving = times.saving(slice(-1), cut.length + 1, slice(cut.length));
    return cut;
}

} // namespace

CellSet ShortCut::slices(Range along, int margin) const {
    const Point from = first + step * along.least;
    const Point to = first + step * along.most;
    const Point corner{std::min(from.x, to.x), std::min(from.y, to.y)};
    const int count = along.most - along.least + 1;
    // Two rows are about as wide on the screen as three columns.
    return cells_in(is_level(*this) ? Rect{corner.x, corner.y, count, 2}.inset(0, -margin)
                                    : Rect{corner.x, corner.y, 3, count}.inset(-margin, 0));
}

CellSet starting_area(const Track& track) {
    return grown_by(track.layout.finish, 5) & track.layout.terrain.open;
}

std::vector<ShortCut> short_cuts_of(const Track& track) {
    const CellSet kept_plain = starting_area(track);
    const CellSet& road = track.layout.terrain.open;
    const LapTimes times{track.circuit.value().course};
    std::vector<ShortCut> cuts;
    for (const Point first : (grown_by(road, apron + 1) - road).cells()) {
        for (const Point step : straight_steps) {
            const bool faces_road = road.contains(first - step * (apron + 1));
            const auto cut = faces_road ? lane_from(first, step, road, times) : std::nullopt;
            if (cut && (cut->slices({-apron, cut->length + apron - 1}) & kept_plain).empty()) {
                cuts.push_back(*cut);
            }
        }
    }
    return cuts;
}

bool is_slightly_quicker(const ShortCut& cut, CellKind kind) {
    constexpr Range gains{3, 12};
    switch (kind) {
    case CellKind::mud: return Range{3, cut.length}.contains(cut.saving - gain_through_mud);
    case CellKind::ramp:
        return cut.length >= jump_length - 1 && gains.contains(cut.saving + jump_length);
    case CellKind::tunnel: return cut.length >= 5 && gains.contains(cut.saving + cut.length - 1);
    default: return gains.contains(cut.saving);
    }
}

void build(TrackDraft& draft, const ShortCut& cut, CellKind kind) {
    const int last = cut.length - 1;
    const auto in_middle = [&](int count) {
        const int before = (cut.length - count) / 2;
        return Range{before, before + count - 1};
    };
    const CellSet ends = cut.slices({0, 0}) | cut.slices({last, last});
    paint(draft, cut.slices({-apron, last + apron}), sign::road);
    switch (kind) {
    case CellKind::mud:
        paint(draft, cut.slices(in_middle(cut.saving - gain_through_mud)), sign::mud);
        break;
    case CellKind::ramp: {
        const Range gap = in_middle(jump_length - 1);
        paint(draft, cut.slices({gap.least - 1, gap.least - 1}), sign::ramp);
        paint(draft, cut.slices(gap), sign::wall);
        paint(draft, cut.slices(gap, is_level(cut) ? 2 : 4), Cover::water);
        break;
    }
    case CellKind::tunnel:
        paint(draft, cut.slices({1, last - 1}), sign::wall);
        paint(draft, ends, sign::tunnels.front());
        break;
    case CellKind::one_way: paint(draft, ends, one_way_sign(cut.step)); break;
    default: paint(draft, cut.slices({0, last}), sign_of(kind));
    }
}

} // namespace rally86
