#include "track/generate/generator.hpp"

#include "track/generate/centre_line.hpp"
#include "track/generate/parts.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// The road of each difficulty. A seed's circuit depends on these, so they never change.
// clang-format off
constexpr std::array<RoadStyle, difficulties.most> road_styles{{
    // radii    blocks     bend reach diagonals chicanes finish lap  bump
    {{26, 32}, {3, 4}, 2, {60, 110},  25,        0,     {4, 7}, 115, 6},
    {{17, 23}, {4, 5}, 3, {35,  85},  22,       35,     {3, 5}, 140, 5},
    {{15, 19}, {4, 6}, 3, {25,  70},  20,       55,     {3, 5}, 150, 4},
    {{13, 18}, {5, 6}, 3, {20,  60},  15,       65,     {3, 4}, 165, 3},
    {{11, 16}, {6, 7}, 4, {15,  40},  10,       90,     {3, 4}, 190, 3}}};
// clang-format on

/// The cells inside the border whose middles are within `reach` pixels of a pixel, across and down.
Rect cells_round(Point pixel, int reach) {
    const Point half = middle_of({});
    const auto inside = [](Point corner) {
        return Point{Range{1, generated_size.width - 1}.clamp(corner.x),
                     Range{1, generated_size.height - 1}.clamp(corner.y)};
    };
    const Point first = inside(cell_at(pixel - Point{reach + 1, reach + 1} + half));
    const Point end = inside(cell_at(pixel + Point{reach, reach} + half));
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

/// The cells that are in a run of at least `length` along their row.
CellSet in_runs_of(int length, const CellSet& cells) {
    CellSet kept;
    cells.for_each([&](Point first) {
        const Rect run{first.x, first.y, length, 1};
        for (const Point cell : run) {
            if (!cells.contains(cell)) {
                return;
            }
        }
        kept.insert_all(run);
    });
    return kept;
}

/// Lays the road along a centre line. Returns nullopt if two distant parts of it touch.
std::optional<CellSet> lay_road(const std::vector<RoadPoint>& line, const RoadStyle& style) {
    Grid<int> laid_by{generated_size, -1};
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
    return without_notches(in_runs_of(style.least_bump, road));
}

/// True if the lap goes near every part of the road, so that none is a dead end or a bulge.
bool uses_all_the_road(const Track& track, const RoadStyle& style) {
    const int widest_road = std::max(6, style.radii.most / 3 - 1);
    const CellSet lap = CellSet::of(track.circuit.value().shortest_lap);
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
                             const std::vector<RoadPoint>& line, const RoadStyle& style,
                             Random& random) {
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
        if (style.finish_rows.contains(section.height) && level(-3) && level(-2) && level(4) &&
            level(straight)) {
            paint(draft, cells_in(section), sign::finish);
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

/// The generator tries until this passes, so any change here gives seeds other circuits, which lose
/// their records. That is why it does not ask `check_track`, which gains warnings.
bool is_acceptable(const Track& track, const RoadStyle& style) {
    const Circuit& circuit = track.circuit.value();
    return circuit.lap_length() >= style.least_lap &&
           !first_slip(track.layout.terrain, circuit.shortest_lap) &&
           uses_all_the_road(track, style);
}

SharedTrack try_circuit(Seed seed, const RoadStyle& style, Random& random) {
    const std::vector<RoadPoint> line = random_centre_line(style, random);
    const auto road = lay_road(line, style);
    if (!road) {
        return nullptr;
    }

    TrackDraft draft{.rows = solid_rows(),
                     .name = fmt::format("Circuit {}", seed),
                     .name_translations = {{"ru", fmt::format("Трасса {}", seed)}},
                     .direction = random.pick(all_of<Direction>()),
                     .laps = 3};
    paint(draft, *road, sign::road);
    const auto finish = add_grid(draft, *road, line, style, random);
    if (!finish || rough_lap_length(*road, *finish) < style.least_lap) {
        return nullptr;
    }
    SharedTrack track = admit_track(draft, LapRule::full_circuit).track;
    return track && is_acceptable(*track, style) ? track : nullptr;
}

} // namespace

SharedTrack generate_map(Seed seed, const GeneratorOptions& options) {
    Random random{Random{seed}.next()};
    if (options.game == Game::rally) {
        return generate_arena(seed, options, random);
    }
    const RoadStyle style =
        options.difficulty ? row_for(road_styles, *options.difficulty) : RoadStyle{};
    SharedTrack track;
    while (!track) {
        track = try_circuit(seed, style, random);
        if (track && options.features) {
            track = with_features(track, random);
        }
    }
    return track;
}

SharedTrack daily_circuit(Date date) {
    const int digits = date.year * 10'000 + date.month * 100 + date.day;
    Track track =
        *generate_map(static_cast<Seed>(digits), {.features = true, .difficulty = 1 + digits % 3});
    track.draft.name = fmt::format("{}-{:02}-{:02}", date.year, date.month, date.day);
    track.draft.name_translations.clear();
    track.draft.laps = 3;
    return std::make_shared<const Track>(std::move(track));
}

} // namespace rally86
