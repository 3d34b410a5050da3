#pragma once

#include "audio/oscillator.hpp"
#include "audio/sound.hpp"

#include <vector>

namespace rally86 {

/// One note of a cue: a square wave that slides from its pitch by some semitones.
struct Beep {
    int pitch = 0;
    int milliseconds = 0;
    int slide = 0;
};

/// Plays the sound of one event, once. It begins and ends in silence.
class CuePlayer {
public:
    explicit CuePlayer(Sound sound);

    /// The next sample. It must not be called once the cue is over.
    double next();
    bool is_over() const { return beep_ == beeps_.size(); }

private:
    void start_beep();

    std::vector<Beep> beeps_;
    int semitones_up_;
    std::size_t beep_ = 0;

    /// These are of the present beep. A gap between two beeps has no waveform.
    const Waveform* waveform_ = nullptr;
    Oscillator oscillator_;
    double hertz_ = 0;
    double slide_per_frame_ = 1;
    double decay_per_frame_ = 0;
    int length_ = 0;
    int frame_ = 0;
};

} // namespace rally86
