#pragma once

#include "audio/mixer.hpp"

#include <vector>

// Ways to run a mixer and to measure what it makes.

namespace rally86 {

/// The samples of one channel, where full scale is 1.
using Mono = std::vector<double>;

/// What a mixer has rendered.
struct Take {
    Mono left;
    Mono right;

    /// Renders that much more, and adds it at the end.
    void record(Mixer& mixer, int milliseconds);

    bool operator==(const Take&) const = default;
};

Take take_of(Mixer& mixer, int milliseconds);
/// What a new mixer makes of a soundscape and some sounds.
Take take_of(const Soundscape& soundscape, int milliseconds, const std::vector<Sound>& sounds = {});

/// The most that the mixer multiplies a cue or a tune by.
inline constexpr double loudest_player_gain = 0.25;

/// The volumes that the game starts with, and nothing to hear.
inline constexpr Soundscape quiet_soundscape{.music_volume = 5, .effects_volume = 8};

/// At those volumes, a tune alone.
Soundscape tune_soundscape(Tune tune);
/// At those volumes, four such engines and perhaps a tune.
Soundscape race_soundscape(Engine engine, std::optional<Tune> tune = {});

Mono excerpt_of(const Mono& samples, int from_milliseconds, int to_milliseconds);
double peak_level(const Mono& samples);
/// The root mean square, in decibels against full scale.
double decibels_of(const Mono& samples);
/// The share of the power that lies above a frequency.
double power_share_above(const Mono& samples, double hertz);

/// The height of the largest step in the wave. The mixer's sounds have next to nothing at the very
/// top of the spectrum, while a step has some of every frequency. So it is found there, even under
/// loud square waves and drums.
double largest_click(const Mono& samples);
/// Steps below this, which is 50 dB under full scale, are not counted as clicks.
inline constexpr double faintest_click = 0.003;

} // namespace rally86
