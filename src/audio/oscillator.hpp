#pragma once

#include "audio/samples.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace rally86 {

/// The frequency of a pitch, which is counted in semitones as MIDI does: 69 is 440 Hz.
double hertz_of(int pitch);

/// One cycle of a wave, as a table. It is a sum of harmonics, so it has no edge that could alias.
class Waveform {
public:
    /// Takes the amplitude of each harmonic, from the fundamental up.
    explicit Waveform(const std::vector<double>& harmonics);

    /// `phase` is at least 0 and less than 1.
    double at(double phase) const {
        const double place = phase * table_size;
        const auto whole = static_cast<int>(place);
        const auto index = static_cast<std::size_t>(whole);
        return table_[index] + (table_[index + 1] - table_[index]) * (place - whole);
    }

private:
    static constexpr std::size_t table_size = 2048;

    /// The last entry repeats the first.
    std::array<double, table_size + 1> table_{};
};

const Waveform& sine_wave();

/// A square wave from -1 to 1, with only the harmonics that are safe to play at that frequency.
const Waveform& square_wave(double highest_hertz);

/// The phase of a wave whose frequency may change from frame to frame.
class Oscillator {
public:
    /// Moves on by a frame, and returns the phase.
    double next(double hertz) {
        constexpr double frame_seconds = 1.0 / sample_rate;
        phase_ += hertz * frame_seconds;
        if (phase_ >= 1) {
            phase_ -= 1;
        }
        return phase_;
    }

private:
    double phase_ = 0;
};

} // namespace rally86
