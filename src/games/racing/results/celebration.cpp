#include "games/racing/results/celebration.hpp"

#include "core/random.hpp"
#include "ui/picture.hpp"

#include <cmath>

namespace rally86 {

namespace {

constexpr Ticks between_rockets = ticks_per_second / 3;
constexpr Ticks climb_length = ticks_per_second / 3;
constexpr Ticks burst_length = ticks_per_second * 6 / 5;
constexpr Ticks dusk_length = ticks_per_second / 2;
/// The show moves in steps, since each of them changes every cell.
constexpr Ticks frame_length = ticks_per_second / 20;

void dim_round(Canvas& canvas, Point spotlight, Ticks age) {
    constexpr int darkest_percent = 62;
    constexpr int lit_radius = 24;
    constexpr int fading_pixels = 40;
    const Ticks dusk = std::min({age, celebration_length - age, dusk_length});
    for (const Point at : whole_screen) {
        const Point away = middle_of_cell(at) - middle_of_cell(spotlight);
        const int outside =
            std::clamp(static_cast<int>(std::sqrt(dot(away, away))) - lit_radius, 0, fading_pixels);
        const int percent = darkest_percent * dusk * outside / (dusk_length * fading_pixels);
        const auto dimmed = [percent](Paint paint) {
            return paint.is_exact() ? Paint{mix(paint.exact(), {0, 0, 0}, percent)} : paint;
        };
        const Cell cell = canvas[at];
        // Labels keep their light, like signs at night.
        canvas.restyle(
            at, {cell.glyph.is_character() ? cell.ink : dimmed(cell.ink), dimmed(cell.paper)});
    }
}

/// Two rings of sparks, which slow down, sink and go out one by one.
void add_burst(Picture& picture, Point centre, Ticks age, Random random) {
    constexpr int sparks = 36;
    const double time = static_cast<double>(age) / burst_length;
    const Point sunk = pixels_along({0, 1}, 14 * time * time);
    const int radius = random.within({26, 44});
    for (int spark = 0; spark < sparks; ++spark) {
        if (age > random.within({burst_length * 2 / 3, burst_length})) {
            continue;
        }
        const double flown = (1 - std::pow(1 - time, 3)) * radius * (spark % 3 == 0 ? 0.55 : 1);
        const auto place = [&](double share) {
            return centre + sunk +
                   pixels_at_angle(static_cast<double>(spark) / sparks, flown * share);
        };
        picture.fill({place(1).x, place(1).y, 2, 2});
        for (const double tail : {0.94, 0.88, 0.8}) {
            picture.set(place(tail));
        }
    }
}

void draw_rocket(Canvas& canvas, Rect sky, Point from, int number, Colour colour, Ticks age) {
    Random random{static_cast<Seed>(number)};
    const Rect room = sky.inset(5, 4);
    const Point top =
        middle_of_cell(room.corner() + Point{random.below(room.width), random.below(room.height)});
    Picture picture{screen_size};
    if (age < climb_length) {
        constexpr int tail = 10;
        constexpr int steps_per_tick = 4;
        for (int step = std::max(age * steps_per_tick - tail, 0); step <= age * steps_per_tick;
             ++step) {
            const Point gone = (top - from) * step;
            constexpr int steps = climb_length * steps_per_tick;
            picture.set(from + Point{gone.x / steps, gone.y / steps});
        }
    } else {
        add_burst(picture, top, age - climb_length, random);
    }
    picture.stamp(canvas, {},
                  {item(std::array{colour, Colour::flag, colour, Colour::text}, number % 4)});
}

void draw_chequered_flag(Canvas& canvas, Point winner, Ticks age) {
    constexpr Size cells{6, 4};
    constexpr int square = 5;
    constexpr int cloth_height = 4 * square;
    const Picture flag = Picture::where(cells, [age](Point pixel) {
        const int from_pole = pixel.x - 4;
        const double wave = std::sin(from_pole / 5.0 - age / 5.0) * std::min(from_pole / 5.0, 2.5);
        const int down = pixel.y - 4 - static_cast<int>(std::lround(wave));
        const bool pole = (pixel.x == 2 || pixel.x == 3) && pixel.y > 0;
        const bool cloth = Range{0, 6 * square - 1}.contains(from_pole) &&
                           Range{0, cloth_height - 1}.contains(down);
        return pole || (cloth && (from_pole / square + down / square) % 2 == 0);
    });
    const int top = winner.y > cells.height ? winner.y - cells.height : winner.y + 1;
    flag.stamp(canvas, {std::min(winner.x, screen_size.width - cells.width), top}, {Colour::text});
}

} // namespace

void draw_celebration(Canvas& canvas, Rect sky, Point winner, Colour colour, Ticks age) {
    if (age >= celebration_length) {
        return;
    }
    age -= age % frame_length;
    const Canvas before = canvas;
    dim_round(canvas, winner, age);
    constexpr Ticks rocket_length = climb_length + burst_length;
    for (int number = 0; number * between_rockets + rocket_length < celebration_length; ++number) {
        if (const Ticks own_age = age - number * between_rockets;
            Range{0, rocket_length - 1}.contains(own_age)) {
            draw_rocket(canvas, sky, middle_of_cell(winner), number, colour, own_age);
        }
    }
    draw_chequered_flag(canvas, winner, age);
    // Nothing flies over the winner, the scores or the keys.
    for (const Point at : whole_screen) {
        if (at == winner || !whole_screen.inset(0, 1).contains(at)) {
            canvas.put(at, before[at].glyph);
            canvas.restyle(at, {before[at].ink, before[at].paper});
        }
    }
}

} // namespace rally86
