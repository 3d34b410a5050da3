#include "audio/drums.hpp"

#include "audio/oscillator.hpp"
#include "core/random.hpp"

#include <algorithm>
#include <vector>

namespace rally86 {

namespace {

/// A drum is a tone that falls in pitch, an overtone that is out of tune with it, and noise.
struct DrumRecipe {
    int milliseconds = 0;
    double first_hertz = 0;
    double last_hertz = 0;
    double tone = 0;
    double overtone = 0;
    double noise = 0;
    /// How much of the noise's low end is taken out, from 0 to 1.
    double thinness = 0;
};

constexpr DrumRecipe recipe_of(Drum drum) {
    switch (drum) {
    case Drum::kick: return {170, 190, 50, 1.0, 0.08, 0.05, 0};
    case Drum::snare: return {170, 250, 180, 0.4, 0.12, 2.0, 0.5};
    case Drum::hat: return {70, 0, 0, 0, 0, 1.7, 1};
    case Drum::tom: return {220, 230, 140, 0.7, 0.15, 0.15, 0};
    case Drum::clank: return {240, 830, 810, 0.25, 0.3, 0.7, 0.9};
    }
    return {};
}

/// White noise without the shrill top of its range.
std::vector<double> drum_noise(std::size_t length, double thinness) {
    constexpr int smoothing_passes = 6;
    constexpr int steps = 1000;
    Random random{length};
    std::vector<double> noise(length);
    for (double& sample : noise) {
        sample = random.within({-steps, steps}) / double{steps};
    }
    for (std::size_t index = 0; index + 1 < length; ++index) {
        noise[index] -= thinness * noise[index + 1];
    }
    for (int pass = 0; pass < smoothing_passes; ++pass) {
        for (std::size_t index = 0; index + 1 < length; ++index) {
            noise[index] = (noise[index] + noise[index + 1]) / 2;
        }
    }
    return noise;
}

std::vector<double> make_stroke(Drum drum) {
    // A struck metal bar has its first overtone here.
    constexpr double overtone_ratio = 2.76;
    constexpr double attack_frames = frames_in(2);
    const DrumRecipe recipe = recipe_of(drum);
    const int length = frames_in(recipe.milliseconds);
    std::vector<double> stroke = drum_noise(static_cast<std::size_t>(length), recipe.thinness);
    Oscillator tone;
    Oscillator overtone;
    for (int frame = 0; frame < length; ++frame) {
        const double remaining = 1 - static_cast<double>(frame) / length;
        const double decay = remaining * remaining * remaining;
        const double hertz =
            recipe.last_hertz + (recipe.first_hertz - recipe.last_hertz) * decay * decay;
        double& sample = item(stroke, frame);
        sample = recipe.noise * sample + recipe.tone * sine_wave().at(tone.next(hertz)) +
                 recipe.overtone * sine_wave().at(overtone.next(hertz * overtone_ratio));
        sample *= std::min(frame / attack_frames, 1.0) * decay;
    }
    return stroke;
}

} // namespace

std::span<const double> stroke_of(Drum drum) {
    static const auto strokes = [] {
        EnumMap<Drum, std::vector<double>> all;
        for (const Drum each : all_of<Drum>()) {
            all[each] = make_stroke(each);
        }
        return all;
    }();
    return strokes[drum];
}

} // namespace rally86
