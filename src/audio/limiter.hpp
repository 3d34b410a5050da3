#pragma once

#include "audio/samples.hpp"

#include <array>
#include <cstddef>

namespace rally86 {

/// Keeps the mix from clipping. It delays the sound a little, and uses that time to turn it down
/// smoothly before a peak arrives. Sound that stays under the ceiling is not changed.
class Limiter {
public:
    /// 1 dB under full scale, which leaves room for a device that resamples.
    static constexpr double ceiling = 0.89;
    static constexpr int delay_frames = frames_in(2);

    /// Takes a frame, and puts the one from `delay_frames` before in its place.
    void process(StereoFrame& frame);

private:
    struct DelayedFrame {
        StereoFrame frame;
        double cut = 0;
    };

    void follow_peak(double peak);

    /// The share of the gain that has to be taken away. The mean of its last values is applied.
    double cut_ = 0;
    int frames_to_hold_ = 0;
    std::array<DelayedFrame, delay_frames> ring_{};
    std::size_t oldest_ = 0;
    double sum_of_cuts_ = 0;
};

} // namespace rally86
