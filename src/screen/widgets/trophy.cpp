#include "screen/widgets/trophy.hpp"

#include "core/text.hpp"
#include "screen/livery.hpp"
#include "ui/picture.hpp"

namespace rally86 {

namespace {

/// Whether a pixel of a picture 100 across is a part of the cup.
bool is_on_cup(Point pixel) {
    const Point from_rim{std::abs(pixel.x - 50), pixel.y};
    const Point from_handle = from_rim - Point{30, 24};
    const bool bowl = 4 * from_rim.x * from_rim.x + from_rim.y * from_rim.y <= 62 * 62;
    const bool handle = Range{13 * 13, 18 * 18}.contains(dot(from_handle, from_handle));
    const bool stem =
        Range{55, 87}.contains(pixel.y) && from_rim.x <= 4 + std::max(pixel.y - 76, 0);
    const bool base = pixel.y >= 90 && from_rim.x <= 24;
    return bowl || handle || stem || base;
}

} // namespace

void draw_medal(Canvas& canvas, Rect row, Medal medal, Style style) {
    const bool selected = style.ink == Colour::background;
    canvas.put({row.right() - 1, row.y}, sign_of(medal),
               selected ? style : Style{colour_of(medal)});
}

void draw_trophy(Canvas& canvas, Rect area, std::optional<CarId> winner, Medal metal) {
    static const Picture cup = Picture::where({17, 10}, is_on_cup);
    const Point corner = area.centred(cup.size()).corner();
    cup.stamp(canvas, corner, {colour_of(metal)});
    if (winner) {
        canvas.write(corner + Point{7, 2}, ' ' + encode(sign_of(*winner)) + ' ',
                     {colour_of(*winner), Colour::background});
    }
}

void draw_small_trophy(Canvas& canvas, Point corner, Colour colour) {
    static const Picture cup = Picture::where(small_trophy_size, [](Point pixel) {
        return is_on_cup({50 + (pixel.x - 20) * 5 / 2, pixel.y * 5 / 2});
    });
    cup.stamp(canvas, corner, {colour});
}

} // namespace rally86
