#include "games/snake/snake_view.hpp"

#include "input/seat.hpp"
#include "screen/livery.hpp"
#include "ui/picture.hpp"

namespace rally86 {

namespace {

/// One part of a snake: a rounded lump that reaches out towards its neighbours. A head has eyes,
/// and the second snake has stripes, so that the two differ by more than colour.
Picture segment(Size block, Point ahead, Point behind, std::optional<Point> looking, bool striped) {
    const Size pixels{block.width * cell_size.width, block.height * cell_size.height};
    const int radius = std::min(pixels.width, pixels.height) * 4 / 5; // In half pixels.
    return Picture::where(block, [&](Point pixel) {
        const Point offset{2 * pixel.x + 1 - pixels.width, 2 * pixel.y + 1 - pixels.height};
        const auto joins = [&](Point step) {
            return dot(offset, step) > 0 && std::abs(dot(offset, {step.y, step.x})) < radius;
        };
        const auto in_eye = [&](int side) {
            const Point gap =
                offset - (*looking + Point{-looking->y, looking->x} * side) * (radius * 2 / 5);
            return dot(gap, gap) * 16 <= radius * radius;
        };
        const bool hole = looking ? in_eye(1) || in_eye(-1)
                                  : striped && dot(offset, offset) * 6 <= radius * radius;
        return (dot(offset, offset) <= radius * radius || joins(ahead) || joins(behind)) && !hole;
    });
}

Picture rabbit(Size block) {
    constexpr auto rows = names(".##..##.", ".##..##.", ".##..##.", ".######.", "########",
                                "#.####.#", "########", "###..###", ".######.");
    const int scale = block.height;
    const Point margin{(block.width * cell_size.width - 8 * scale) / 2, scale / 2};
    Picture picture{block};
    for (const Point dot : Rect{0, 0, 8, count_of(rows)}) {
        if (item(item(rows, dot.y), dot.x) == '#') {
            picture.fill({margin.x + dot.x * scale, margin.y + dot.y * scale, scale, scale});
        }
    }
    return picture;
}

} // namespace

void draw_snake_field(Canvas& canvas, const SnakeRound& round, Size block) {
    const Rect field =
        whole_screen.centred({round.size.width * block.width, round.size.height * block.height});
    const auto corner = [&](Point cell) {
        return field.corner() + Point{cell.x * block.width, cell.y * block.height};
    };
    canvas.panel(field.inset(-1, -1), {}, Colour::kerb);
    for (const Point cell : Rect::of(round.size)) {
        const bool chequered = block.height > 1 && (cell.x + cell.y) % 2 == 0;
        canvas.fill(Rect::of(block, corner(cell)), chequered ? Colour::panel : Colour::background);
    }
    if (round.rabbit) {
        rabbit(block).stamp(canvas, corner(*round.rabbit), {Colour::text});
    }

    for (int player = 0; player < count_of(round.snakes); ++player) {
        const Snake& snake = item(round.snakes, player);
        for (int part = 0; part < count_of(snake.body); ++part) {
            const Point at = item(snake.body, part);
            const auto towards = [&](int other) {
                return item(snake.body, Range{0, count_of(snake.body) - 1}.clamp(other)) - at;
            };
            const Colour colour = snake.dead && part == 0
                                      ? Colour::danger
                                      : colour_of(usual_car(static_cast<Seat>(player)));
            segment(block, towards(part - 1), towards(part + 1),
                    part == 0 ? std::optional{snake.heading} : std::nullopt, player == 1)
                .stamp(canvas, corner(at), {colour});
        }
    }
}

} // namespace rally86
