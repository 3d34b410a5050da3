#include "screen/widgets/countdown.hpp"

#include "ui/picture.hpp"

namespace rally86 {

void Countdown::count_to(Ticks left, Context& context) {
    if (left > 0 && left / beat < left_ / beat) {
        context.play(Cue::count);
    } else if (left == 0 && left_ > 0) {
        context.play(Cue::go);
    }
    left_ = left;
}

void Countdown::draw(Canvas& canvas, Rect area) const {
    canvas.panel(area);
    draw_large(canvas, area, std::to_string((left_ + beat - 1) / beat), 5, Colour::accent);
}

} // namespace rally86
