#pragma once

#include "audio/oscillator.hpp"
#include "audio/slew.hpp"
#include "audio/soundscape.hpp"
#include "core/random.hpp"

namespace rally86 {

/// Plays the engine of one car.
class EnginePlayer {
public:
    explicit EnginePlayer(Voice voice);

    /// With no engine, or a gain of 0, it fades out.
    void follow(const std::optional<Engine>& engine, double gain);
    /// Moves on by a frame, and adds it to the mix.
    void add_to(StereoFrame& mix);
    bool is_silent() const { return gain_.is_off(); }

private:
    double next_flutter();

    Voice voice_;
    Oscillator oscillator_;
    /// The firings in a second, which is the pitch that is heard.
    Slew hertz_;
    Slew gain_;
    /// These two hold the pan, and the loudness that comes of the load and of being a rival.
    Slew left_;
    Slew right_;
    /// A factor near 1 that keeps the pitch from being as steady as an organ's.
    Slew flutter_{1};
    int frames_to_flutter_ = 0;
    Random random_;
    /// The state of the low-pass filter.
    double muffled_ = 0;
};

} // namespace rally86
