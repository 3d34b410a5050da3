#include "track/trace/find_line.hpp"

#include "track/trace/band.hpp"
#include "track/trace/round_trip.hpp"

namespace rally86 {

namespace {

/// On the map, the points of the longest circuit are then about a cell apart.
constexpr int centre_line_points = 360;

/// One way to read the marks on a sheet.
struct InkReading {
    int least_contrast = 56;
    int gap_percent = 0;
    bool fills_road = true;
};

/// They are tried in this order, until one finds a circuit.
constexpr std::array ink_readings{
    InkReading{},
    InkReading{.least_contrast = faintest_ink}, // A pale or very fine line.
    InkReading{.least_contrast = 128},          // A tinted infield, or squared paper.
    InkReading{.fills_road = false},            // An infield as narrow as a road.
    InkReading{.gap_percent = 2},               // Gaps at the start, or between sectors.
    InkReading{.gap_percent = 3},
    InkReading{.gap_percent = 5}};

/// The share of a band that lies along a curve, in squares so that thickness does not count.
double share_followed(const ToneMap& band, const Curve& curve, double radius) {
    const double side = std::max(bounds_of(curve).extent() / 24, radius);
    const auto square_of = [side](Vec place) {
        return square_at(place * (1 / side)) + Point{1, 1};
    };
    const Point last = square_of(to_vec(band.size()));
    ToneMap inked{{last.x + 2, last.y + 2}};
    ToneMap followed = inked;
    for (const Point pixel : ink_pixels_of(band)) {
        inked[square_of(centre_of_square(pixel))] = Tone::ink;
    }
    for (const Vec place : curve) {
        followed[square_of(place)] = Tone::ink;
    }
    const std::vector<Point> squares = ink_pixels_of(inked);
    const auto near = std::ranges::count_if(
        squares, [&](Point square) { return ink_beside(followed, square) > 0; });
    return static_cast<double>(near) / count_of(squares);
}

/// False if a trip cuts across much paper, which it does where a junction is no mere fork.
bool keeps_to(const ToneMap& band, const Curve& trip) {
    const auto is_off = [&band](Vec place) {
        return band.value_or(square_at(place), {}) == Tone::paper;
    };
    return 10 * std::ranges::count_if(resampled(trip, centre_line_points), is_off) <
           centre_line_points;
}

/// Undoes one loop that is too small for a tunnel, if there is any: it is a hairpin whose sides
/// touch. Returns whether there was.
bool untwist_small_loop(Curve& line) {
    for (const auto [first, second] : crossings_of(line)) {
        const int steps = steps_between(first, second, count_of(line));
        if (9 * steps < count_of(line)) {
            const int start = steps == second - first ? first : second;
            std::ranges::rotate(line, line.begin() + wrap(start + 1, count_of(line)));
            std::reverse(line.begin(), line.begin() + steps);
            return true;
        }
    }
    return false;
}

Curve tidied_line(const Curve& rough) {
    constexpr int most_small_loops = 20;
    Curve line = resampled(rough, 3 * centre_line_points);
    for (int loop = 0; loop < most_small_loops && untwist_small_loop(line); ++loop) {
    }
    line = resampled(averaged(line, 3), centre_line_points);
    if (signed_area_of(line) < 0) {
        std::ranges::reverse(line);
    }
    return line;
}

std::variant<Curve, TraceFault> line_on_sheet(const InkSheet& sheet, InkReading reading) {
    ToneMap bitmap = bitmap_of(sheet, reading.least_contrast);
    if (reading.gap_percent > 0) {
        bitmap = with_gaps_closed(std::move(bitmap), reading.gap_percent);
    }
    if (reading.fills_road) {
        bitmap = with_road_filled(std::move(bitmap));
    }
    const auto [band, saw_open_line] = find_band(bitmap);
    if (!band) {
        return saw_open_line ? TraceFault::open_line : TraceFault::no_line;
    }
    const BandSkeleton skeleton = skeleton_of(*band);
    Curve pixels;
    std::ranges::transform(ink_pixels_of(skeleton.lines), std::back_inserter(pixels),
                           centre_of_square);
    const double extent = bounds_of(pixels).extent();
    if (extent < 8 * skeleton.radius) {
        return TraceFault::no_line;
    }
    const std::optional<Curve> trip = best_round_trip(road_graph_of(skeleton), extent);
    if (!trip || !keeps_to(*band, *trip) || share_followed(*band, *trip, skeleton.radius) < 0.8) {
        // Loops that only the thickening has made say nothing about the picture.
        return reading.gap_percent > 0 ? TraceFault::no_line : TraceFault::tangled;
    }
    Curve line = tidied_line(*trip);
    for (Vec& place : line) {
        place = sheet.in_picture(place);
    }
    return line;
}

} // namespace

std::variant<Curve, TraceFault> find_centre_line(const Grid<Rgba>& pixels) {
    const std::vector<Rgba> papers = paper_colours_of(pixels);
    std::vector<InkSheet> sheets;
    TraceFault fault = TraceFault::no_line;
    for (const InkReading reading : ink_readings) {
        for (std::size_t index = 0; index < papers.size(); ++index) {
            if (index == sheets.size()) {
                sheets.push_back(ink_on(pixels, papers[index]));
            }
            auto found = line_on_sheet(sheets[index], reading);
            if (std::holds_alternative<Curve>(found)) {
                return found;
            }
            fault = std::max(fault, std::get<TraceFault>(found));
        }
    }
    return fault;
}

} // namespace rally86
