#pragma once

#include "audio/samples.hpp"

namespace rally86 {

/// A gain or a pitch that goes to each new target in a straight line, since a step would click.
class Slew {
public:
    explicit Slew(double value = 0) : value_(value), target_(value) {}

    /// Sets off from the present value, unless it is already on its way to that target.
    void move_to(double target, int milliseconds) {
        if (target != target_) {
            target_ = target;
            frames_left_ = frames_in(milliseconds);
            step_ = (target_ - value_) / frames_left_;
        }
    }

    /// Only for when nothing that depends on the value can be heard.
    void jump_to(double target) { *this = Slew{target}; }

    /// Moves on by a frame, and returns the value.
    double next() {
        if (frames_left_ > 0) {
            --frames_left_;
            value_ = target_ - step_ * frames_left_;
        }
        return value_;
    }

    /// Whether it is at zero and will stay there.
    bool is_off() const { return value_ == 0 && target_ == 0; }

private:
    double value_;
    double target_;
    double step_ = 0;
    int frames_left_ = 0;
};

} // namespace rally86
