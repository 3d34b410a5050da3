#include "games/racing/view/lights.hpp"

#include "screen/livery.hpp"
#include "screen/widgets/map_view.hpp"

#include <cmath>
#include <map>

namespace rally86 {

namespace {

/// The hundredths of a lamp's colour that the road takes on, for each ring of its pool.
constexpr int percent_per_ring = 7;

/// The light on one cell: `rings` of it everywhere, and one more on the `brighter` pixels.
struct Glow {
    Point offset;
    int rings = 0;
    Pattern brighter;
};

using Pool = std::vector<Glow>;

struct Disc {
    /// From the lamp, in pixels.
    double ahead = 0;
    double radius = 0;
};

/// Each disc adds a ring of light where it lies.
Pool pool_of(Point heading, std::initializer_list<Disc> discs) {
    const double length =
        std::max(std::hypot(heading.x * cell_size.width, heading.y * cell_size.height), 1.0);
    const double forward_x = heading.x * cell_size.width / length;
    const double forward_y = heading.y * cell_size.height / length;
    const auto rings_at = [&](Point offset, Point pixel) {
        const double x = (offset.x - 0.5) * cell_size.width + pixel.x + 0.5;
        const double y = (offset.y - 0.5) * cell_size.height + pixel.y + 0.5;
        return static_cast<int>(std::ranges::count_if(discs, [&](Disc disc) {
            const double across = x - disc.ahead * forward_x;
            const double down = y - disc.ahead * forward_y;
            return across * across + down * down < disc.radius * disc.radius;
        }));
    };
    Pool pool;
    for (const Point offset : Rect{-6, -4, 13, 9}) {
        Glow glow{offset, count_of(discs), {}};
        for (const Point pixel : cell_pixels) {
            glow.rings = std::min(glow.rings, rings_at(offset, pixel));
        }
        for (const Point pixel : cell_pixels) {
            if (rings_at(offset, pixel) > glow.rings) {
                glow.brighter.set(pixel);
            }
        }
        if (glow.rings > 0 || glow.brighter.bits != 0) {
            pool.push_back(glow);
        }
    }
    return pool;
}

const Pool& headlights(Point heading) {
    static const auto pools = [] {
        std::map<Point, Pool> all;
        for (const Point step : Rect{-1, -1, 3, 3}) {
            all[step] = pool_of(step, {{9, 23}, {5, 13}});
        }
        return all;
    }();
    return pools.at(heading);
}

void shine(Canvas& canvas, Point at, const Glow& glow, Rgba lamp) {
    const auto lighter = [&](Paint paint, int percent) {
        return paint.is_exact() ? Paint{mix(paint.exact(), lamp, percent)} : paint;
    };
    const Cell cell = canvas[at];
    const int percent = glow.rings * percent_per_ring;
    if (is_bare_road(cell) && glow.brighter.bits != 0) {
        canvas.set(at, {glow.brighter, lighter(cell.paper, percent + percent_per_ring),
                        lighter(cell.paper, percent)});
        return;
    }
    // A cell that has a pattern already takes the light evenly.
    constexpr int pixels = cell_size.width * cell_size.height;
    const int mean = percent + percent_per_ring * std::popcount(glow.brighter.bits) / pixels;
    canvas.set(at, {cell.glyph, lighter(cell.ink, mean), lighter(cell.paper, mean)});
}

} // namespace

void draw_lights(Canvas& canvas, Point origin, const Race& race) {
    static const Pool flag_pool = pool_of({}, {{0, 27}, {0, 18}, {0, 9}});
    static const Pool crate_pool = pool_of({}, {{0, 11}});

    const Grid<char32_t>& signs = race.track().layout.signs;
    const auto light = [&](Point lamp, const Pool& pool, Colour colour) {
        for (const Glow& glow : pool) {
            const Point cell = lamp + glow.offset;
            if (signs.value_or(cell, sign::wall) != sign::wall &&
                canvas[origin + cell].paper.is_exact()) {
                shine(canvas, origin + cell, glow, default_theme().palette[colour]);
            }
        }
    };
    for (const CarId id : race.cars()) {
        if (const Car& car = race.car(id); !race.is_hidden(id)) {
            light(car.at, headlights(car.wrecked ? Point{} : car.heading), colour_of(id));
        }
    }
    if (const auto flag = race.flag()) {
        light(*flag, flag_pool, Colour::flag);
    }
    race.field().crates.for_each([&](Point crate) { light(crate, crate_pool, Colour::good); });
}

} // namespace rally86
