#pragma once

#include <cstdint>
#include <span>

namespace rally86 {

/// Frames in a second. A frame is one sample for each channel.
inline constexpr int sample_rate = 44'100;
inline constexpr int channel_count = 2;

constexpr int frames_in(int milliseconds) {
    return static_cast<int>(std::int64_t{milliseconds} * sample_rate / 1000);
}

/// Whole frames as a sound device takes them: a left sample, a right one, a left one and so on.
using SampleSpan = std::span<std::int16_t>;

/// A frame while it is being mixed. Full scale is from -1 to 1.
struct StereoFrame {
    double left = 0;
    double right = 0;

    constexpr StereoFrame& operator+=(StereoFrame other) {
        left += other.left;
        right += other.right;
        return *this;
    }
    friend constexpr StereoFrame operator*(StereoFrame frame, double gain) {
        return {frame.left * gain, frame.right * gain};
    }
};

} // namespace rally86
