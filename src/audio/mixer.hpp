#pragma once

#include "audio/cue_player.hpp"
#include "audio/engine_player.hpp"
#include "audio/jukebox.hpp"
#include "audio/limiter.hpp"

namespace rally86 {

/// Makes all of the game's sound: the tune, the engines and the cues. Its only measure of time is
/// the frames that it renders, so the same calls at the same frames give the same samples.
class Mixer {
public:
    static constexpr int most_cues = 12;

    Mixer();

    /// What is heard goes over smoothly to this, and stays so until the next call.
    void follow(const Soundscape& soundscape);
    /// Starts a cue. It is dropped if the effects' volume is 0, or if `most_cues` are sounding.
    void play(Sound sound);
    /// Fills the span with the frames that come next.
    void render(SampleSpan samples);

    /// Whether all has died away, and will stay so until the next `follow` or `play`. The last
    /// `Limiter::delay_frames` of the sound may still be to come.
    bool is_silent() const;

private:
    double next_ducking();
    double next_cues();

    Jukebox jukebox_;
    std::vector<EnginePlayer> engines_;
    std::vector<CuePlayer> cues_;
    Slew cue_gain_;
    /// Turns the tune and the engines down while a cue sounds.
    Slew ducking_{1};
    Limiter limiter_;
};

} // namespace rally86
