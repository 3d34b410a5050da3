#include "audio/listening.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rally86 {

namespace {

/// Each pass takes the differences of neighbours, which favours the highest frequencies.
Mono top_of_spectrum(Mono samples) {
    constexpr int passes = 40;
    for (int pass = 0; pass < passes; ++pass) {
        double previous = 0;
        for (double& sample : samples) {
            const double difference = (sample - previous) / 2;
            previous = sample;
            sample = difference;
        }
    }
    return samples;
}

double mean_square(const Mono& samples) {
    double sum = 0;
    for (const double sample : samples) {
        sum += sample * sample;
    }
    return sum / count_of(samples);
}

/// A Butterworth filter of the second order.
Mono high_passed(Mono samples, double hertz) {
    const double warp = std::tan(std::numbers::pi * hertz / sample_rate);
    const double damping = std::numbers::sqrt2 + warp;
    double band_state = 0;
    double low_state = 0;
    for (double& sample : samples) {
        sample = (sample - damping * band_state - low_state) / (1 + damping * warp);
        const double band = band_state + warp * sample;
        band_state += 2 * warp * sample;
        low_state += 2 * warp * band;
    }
    return samples;
}

} // namespace

void Take::record(Mixer& mixer, int milliseconds) {
    constexpr double full_scale = 32767;
    std::vector<std::int16_t> samples(static_cast<std::size_t>(frames_in(milliseconds)) *
                                      channel_count);
    mixer.render(samples);
    for (std::size_t index = 0; index < samples.size(); index += channel_count) {
        left.push_back(samples[index] / full_scale);
        right.push_back(samples[index + 1] / full_scale);
    }
}

Take take_of(Mixer& mixer, int milliseconds) {
    Take take;
    take.record(mixer, milliseconds);
    return take;
}

Take take_of(const Soundscape& soundscape, int milliseconds, const std::vector<Sound>& sounds) {
    Mixer mixer;
    mixer.follow(soundscape);
    for (const Sound sound : sounds) {
        mixer.play(sound);
    }
    return take_of(mixer, milliseconds);
}

Soundscape tune_soundscape(Tune tune) {
    Soundscape soundscape = quiet_soundscape;
    soundscape.tune = tune;
    return soundscape;
}

Soundscape race_soundscape(Engine engine, std::optional<Tune> tune) {
    Soundscape soundscape = quiet_soundscape;
    soundscape.tune = tune;
    soundscape.engines.values.fill(engine);
    return soundscape;
}

Mono excerpt_of(const Mono& samples, int from_milliseconds, int to_milliseconds) {
    return {samples.begin() + frames_in(from_milliseconds),
            samples.begin() + frames_in(to_milliseconds)};
}

double peak_level(const Mono& samples) {
    double peak = 0;
    for (const double sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

double decibels_of(const Mono& samples) {
    return 10 * std::log10(mean_square(samples));
}

double power_share_above(const Mono& samples, double hertz) {
    return mean_square(high_passed(samples, hertz)) / mean_square(samples);
}

double largest_click(const Mono& samples) {
    const Mono full_step(100, 1.0);
    return peak_level(top_of_spectrum(samples)) / peak_level(top_of_spectrum(full_step));
}

} // namespace rally86
