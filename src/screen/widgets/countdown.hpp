#pragma once

#include "screen/context.hpp"

namespace rally86 {

/// The 3, 2, 1 before play starts or resumes.
class Countdown {
public:
    bool running() const { return left_ > 0; }
    void restart() { left_ = 3 * beat; }
    /// Counts one tick down, with a beep on each number and another at the end.
    void tick(Context& context);

    /// The room that the number takes.
    static constexpr Size size{11, 7};
    void draw(Canvas& canvas, Rect area) const;

private:
    static constexpr Ticks beat = 90;

    Ticks left_ = 3 * beat;
};

} // namespace rally86
