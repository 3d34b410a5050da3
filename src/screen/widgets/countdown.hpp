#pragma once

#include "screen/context.hpp"

namespace rally86 {

/// The 3, 2, 1 before play starts or resumes.
class Countdown {
public:
    bool running() const { return left_ > 0; }
    void restart() { left_ = countdown_length; }
    /// Counts one tick down, with a beep on each number and another at the end.
    void tick(Context& context) { count_to(left_ - 1, context); }
    /// The same for a countdown that is timed elsewhere, and may jump.
    void count_to(Ticks left, Context& context);

    /// The room that the number takes.
    static constexpr Size size{11, 7};
    void draw(Canvas& canvas, Rect area) const;

private:
    static constexpr Ticks beat = countdown_length / 3;

    Ticks left_ = countdown_length;
};

} // namespace rally86
