#pragma once

#include "audio/tune_player.hpp"

namespace rally86 {

/// Plays whichever tune is wanted. It fades one out before it starts another from its top.
class Jukebox {
public:
    /// At a gain of 0 the tune fades out and keeps its place.
    void follow(std::optional<Tune> tune, bool is_hurried, double gain);
    /// Moves on by a frame, and adds it to the mix.
    void add_to(StereoFrame& mix);
    bool is_silent() const { return gain_.is_off(); }

private:
    void steer();

    std::optional<Tune> wanted_tune_;
    bool is_hurried_ = false;
    double wanted_gain_ = 0;

    /// There is a player whenever there is a tune.
    std::optional<Tune> tune_;
    std::optional<TunePlayer> player_;
    Slew gain_;
};

} // namespace rally86
