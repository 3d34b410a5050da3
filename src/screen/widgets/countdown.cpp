#include "screen/widgets/countdown.hpp"

#include "ui/picture.hpp"

namespace rally86 {

void Countdown::tick(Context& context) {
    if (left_ % beat == 0) {
        context.play(Cue::count);
    }
    if (--left_ == 0) {
        context.play(Cue::go);
    }
}

void Countdown::draw(Canvas& canvas, Rect area) const {
    canvas.panel(area);
    draw_large(canvas, area, std::to_string((left_ + beat - 1) / beat), 5, Colour::accent);
}

} // namespace rally86
