#include "audio/limiter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace rally86 {

void Limiter::process(StereoFrame& frame) {
    follow_peak(std::max(std::abs(frame.left), std::abs(frame.right)));
    const DelayedFrame delayed = std::exchange(ring_[oldest_], {frame, cut_});
    oldest_ = (oldest_ + 1) % ring_.size();
    sum_of_cuts_ += cut_ - delayed.cut;
    frame = delayed.frame * (1 - sum_of_cuts_ / delay_frames);
}

// A cut is held for longer than the delay. So by the time a peak comes out, every cut in the ring
// is deep enough for it, and so is their mean.
void Limiter::follow_peak(double peak) {
    constexpr int holding_frames = frames_in(20);
    constexpr double recovery_per_frame = 1.0 / frames_in(300);
    if (peak > ceiling) {
        cut_ = std::max(cut_, 1 - ceiling / peak);
        frames_to_hold_ = holding_frames;
    } else if (frames_to_hold_ > 0) {
        --frames_to_hold_;
    } else {
        cut_ = std::max(cut_ - recovery_per_frame, 0.0);
    }
}

} // namespace rally86
