#include "games/valves/valves_view.hpp"

#include <cmath>
#include <numbers>

namespace rally86 {

namespace {

constexpr int frames = 4;
constexpr int ticks_a_frame = 4;
constexpr Size area_pixels{ValvesView::area.width * cell_size.width,
                           ValvesView::area.height* cell_size.height};

/// The pixels of one valve: a handle with a hub, and a rim where there is room.
std::vector<Point> valve_pixels(Size pitch, double angle) {
    const double radius = pitch.height * 0.42;
    const bool large = pitch.height >= 30;
    std::vector<Point> pixels;
    for (const Point pixel : Rect::of(pitch)) {
        const double x = pixel.x - (pitch.width - 1) / 2.0;
        const double y = pixel.y - (pitch.height - 1) / 2.0;
        const double along = std::abs(x * std::cos(angle) + y * std::sin(angle)) / radius;
        const double across = std::abs(y * std::cos(angle) - x * std::sin(angle)) / radius;
        const double from_hub = std::hypot(along, across);
        const bool handle =
            std::hypot(std::max(along - 0.76, 0.0), across) <= 0.26 || from_hub <= 0.38;
        const bool rim = std::abs(from_hub - 0.8) * radius < 0.6;
        if (large ? (handle || rim) && from_hub > 0.14 : handle) {
            pixels.push_back(pixel);
        }
    }
    return pixels;
}

} // namespace

void ValvesView::show(const ValveBoard& board, std::optional<Point> turned) {
    board_ = board;
    turned_ = turned;
    ticks_ = ticks_a_frame;
    paint();
}

void ValvesView::tick() {
    if (turned_ && ++ticks_ % ticks_a_frame == 0) {
        turned_ = ticks_ < frames * ticks_a_frame ? turned_ : std::nullopt;
        paint();
    }
}

void ValvesView::paint() {
    const Size pitch{area_pixels.width / board_.size().width,
                     area_pixels.height / board_.size().height};
    constexpr double quarter = std::numbers::pi / 2;
    const int frames_left = frames - ticks_ / ticks_a_frame;
    const double lag = quarter * frames_left / frames;
    const std::array shapes{valve_pixels(pitch, 0), valve_pixels(pitch, quarter),
                            valve_pixels(pitch, -lag), valve_pixels(pitch, quarter - lag)};
    level_ = upright_ = Picture{area.size()};
    for (const Point valve : board_.area()) {
        const bool moving = turned_ && (valve.x == turned_->x || valve.y == turned_->y);
        Picture& picture = board_[valve] == Valve::upright || moving ? upright_ : level_;
        for (const Point pixel : item(shapes, static_cast<int>(board_[valve]) + (moving ? 2 : 0))) {
            picture.set(Point{valve.x * pitch.width, valve.y * pitch.height} + pixel);
        }
    }
}

Rect ValvesView::cells_of(Point valve) const {
    const int side = board_.size().width;
    return {area.x + valve.x * area.width / side, area.y + valve.y * area.height / side,
            area.width / side, (area.height + side - 1) / side};
}

Point ValvesView::valve_at(Point cell) const {
    const int side = board_.size().width;
    return {(cell.x - area.x) * side / area.width,
            (2 * (cell.y - area.y) + 1) * side / (2 * area.height)};
}

void ValvesView::draw(Canvas& canvas, Point cursor, std::optional<Point> hint) const {
    const Rect chosen = cells_of(cursor);
    canvas.panel(area.inset(-1, -1), {}, Colour::kerb);
    canvas.fill(area, Colour::background);
    canvas.fill({area.x, chosen.y, area.width, chosen.height}, Colour::faint);
    canvas.fill({chosen.x, area.y, chosen.width, area.height}, Colour::faint);
    level_.stamp(canvas, area.corner(), {Colour::second});
    upright_.stamp(canvas, area.corner(), {Colour::first});
    // The cursor inverts its valve's pixels. Inverting whole cells would include a neighbour's.
    const int pitch = area_pixels.height / board_.size().height;
    for (const Point at : chosen) {
        Pattern pattern = canvas[at].glyph.pattern();
        for (const Point pixel : cell_pixels) {
            const bool own = ((at.y - area.y) * cell_size.height + pixel.y) / pitch == cursor.y;
            pattern.bits ^= own ? Pattern::bit(pixel) : 0;
        }
        canvas.set(at, {pattern, hint == cursor ? Colour::good : Colour::text});
    }
}

} // namespace rally86
