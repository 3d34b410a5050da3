#include "track/generator.hpp"

#include "track/centre_line.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

constexpr int least_generated_lap = 150;

Point cell_at(Point pixel) {
    return {pixel.x / pixels_per_cell.width, pixel.y / pixels_per_cell.height};
}

Point middle_of(Point cell) {
    return {cell.x * pixels_per_cell.width + pixels_per_cell.width / 2,
            cell.y * pixels_per_cell.height + pixels_per_cell.height / 2};
}

/// The cells inside the border whose middles are within `reach` pixels of a pixel, across and down.
Rect cells_round(Point pixel, int reach) {
    const Point half = middle_of({});
    const auto inside = [](Point corner) {
        return Point{Range{1, circuit_cells.width - 1}.clamp(corner.x),
                     Range{1, circuit_cells.height - 1}.clamp(corner.y)};
    };
    const Point first = inside(cell_at(pixel - Point{reach + 1, reach + 1} + half));
    const Point end = inside(cell_at(pixel + Point{reach, reach} + half));
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

/// Fills the one-cell notches that a round brush leaves where it grazes a row or a column.
CellSet without_notches(CellSet road) {
    for (CellSet before; before != road;) {
        before = road;
        for (const Point cell : before.cells()) {
            const auto pinched = [&](Point step) {
                return !before.contains(cell + step) && !before.contains(cell - step);
            };
            if (pinched({1, 0}) || pinched({0, 1})) {
                road.erase(cell);
            }
        }
    }
    return road;
}

/// Lays the road along a centre line. Returns nullopt if two distant parts of it touch.
std::optional<CellSet> lay_road(const std::vector<RoadPoint>& line) {
    Grid<int> laid_by{circuit_cells, -1};
    const auto laid_by_distant = [&](Point cell, int index) {
        constexpr int same_stretch = 36; // In points of the line.
        const int other = laid_by.value_or(cell, -1);
        const int apart = std::abs(other - index);
        return other >= 0 && std::min(apart, count_of(line) - apart) > same_stretch;
    };

    CellSet road;
    for (int index = 0; index < count_of(line); ++index) {
        const auto [centre, radius] = item(line, index);
        for (const Point cell : cells_round(centre, radius)) {
            const Point offset = middle_of(cell) - centre;
            if (dot(offset, offset) <= radius * radius) {
                if (laid_by_distant(cell, index)) {
                    return std::nullopt;
                }
                laid_by[cell] = index;
                road.insert(cell);
            }
        }
    }
    for (const Point cell : road.cells()) {
        // The cells of the row above have already looked at this one.
        for (const Point near : Rect{cell.x - 2, cell.y, 5, 2}) {
            if (laid_by_distant(near, laid_by[cell])) {
                return std::nullopt;
            }
        }
    }
    return without_notches(road);
}

/// True if the lap goes near every part of the road, so that none is a dead end or a bulge.
bool uses_all_the_road(const Track& track) {
    constexpr int widest_road = 6;
    CellSet lap;
    for (const Point cell : track.circuit.value().shortest_lap) {
        lap.insert(cell);
    }
    return Reach::from(track.layout.terrain, lap).farthest() <= widest_road;
}

/// The road's cells in the column through `cell`, from wall to wall.
Rect cross_section(const CellSet& road, Point cell) {
    Rect section{cell.x, cell.y, 1, 0};
    while (road.contains({cell.x, section.y - 1})) {
        --section.y;
    }
    while (road.contains({cell.x, section.bottom()})) {
        ++section.height;
    }
    return section;
}

/// The moves of some lap over a finish line. It is quick to find, and the shortest is no longer.
int rough_lap_length(CellSet road, Rect finish) {
    for (const Point cell : finish) {
        road.erase(cell);
    }
    const Point middle = finish.centred({1, 1}).corner();
    const Reach from_right = Reach::from(Terrain{road}, CellSet{middle + Point{1, 0}});
    constexpr int moves_over_the_line = 2;
    return from_right.moves_at(middle - Point{1, 0}) + moves_over_the_line;
}

/// Draws the finish and the starts on a level straight, if there is one. Returns the finish.
std::optional<Rect> add_grid(TrackDraft& draft, const CellSet& road,
                             const std::vector<RoadPoint>& line, Random& random) {
    constexpr int straight = 9;
    const int first = random.below(count_of(line));
    for (int index = first; index < first + count_of(line); ++index) {
        const Point cell = cell_at(item(line, index % count_of(line)).at);
        const Point next = cell_at(item(line, (index + straight) % count_of(line)).at);
        const bool line_runs_right = next.x > cell.x;
        const bool follows_line = draft.direction == Direction::clockwise;
        const int ahead = line_runs_right == follows_line ? 1 : -1;
        const Rect section = cross_section(road, cell);
        const auto level = [&](int along) {
            const Rect there = cross_section(road, cell + Point{along * ahead, 0});
            return there.y == section.y && there.height == section.height;
        };
        if (Range{3, 5}.contains(section.height) && level(-3) && level(-2) && level(4) &&
            level(straight)) {
            for (const Point place : section) {
                item(item(draft.rows, place.y), place.x) = sign::finish;
            }
            const int row = section.y + (section.height - 2) / 2;
            for (const CarId car : marked_cars) {
                item(item(draft.rows, row + static_cast<int>(car)), cell.x - 2 * ahead) =
                    sign_of(car);
            }
            return section;
        }
    }
    return std::nullopt;
}

/// The generator tries until this passes, so any change here gives seeds other circuits and orphans
/// their records. That is why it does not ask `check_track`, which gains warnings.
bool is_acceptable(const Track& track) {
    const Circuit& circuit = track.circuit.value();
    return circuit.lap_length() >= least_generated_lap &&
           !first_slip(track.layout.terrain, circuit.shortest_lap) && uses_all_the_road(track);
}

SharedTrack attempt(Seed seed, Random& random) {
    const std::vector<RoadPoint> line = random_centre_line(random);
    const auto road = lay_road(line);
    if (!road) {
        return nullptr;
    }

    TrackDraft draft{
        .rows = {circuit_cells.height, std::u32string(circuit_cells.width, sign::wall)},
        .name = fmt::format("Circuit {}", seed),
        .name_translations = {{"ru", fmt::format("Трасса {}", seed)}},
        .direction = random.pick(all_of<Direction>()),
        .laps = 3};
    for (const Point cell : road->cells()) {
        item(item(draft.rows, cell.y), cell.x) = sign::road;
    }
    const auto finish = add_grid(draft, *road, line, random);
    if (!finish || rough_lap_length(*road, *finish) < least_generated_lap) {
        return nullptr;
    }
    SharedTrack track = admit_track(draft, LapRule::full_circuit).track;
    return track && is_acceptable(*track) ? track : nullptr;
}

} // namespace

SharedTrack generate_circuit(Seed seed) {
    Random random{Random{seed}.next()};
    SharedTrack track;
    while (!track) {
        track = attempt(seed, random);
    }
    return track;
}

} // namespace rally86
