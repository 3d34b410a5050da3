#include "audio/engine_player.hpp"

#include <cmath>
#include <numbers>

namespace rally86 {

namespace {

struct Revs {
    double hertz = 0;
    double loudness = 0;
};

constexpr Revs revs_of(EngineLoad load) {
    switch (load) {
    case EngineLoad::standing: return {44, 0.7};
    case EngineLoad::in_mud: return {54, 1.0};
    case EngineLoad::driving: return {73, 1.0};
    case EngineLoad::boosting: return {98, 1.2};
    case EngineLoad::in_the_air: return {116, 0.85};
    }
    return {};
}

/// Each voice's pitch, against the low one's. They are far enough apart that two engines throb
/// quickly, and at no simple ratio, where their harmonics would meet and slowly cancel.
constexpr EnumMap<Voice, double> engine_detuning{{1.0, 1.285, 1.13, 1.43}};

constexpr double rival_loudness = 0.3;

/// A cycle of this wave is two firings, one a little stronger than the other, which makes it growl.
/// Most of its power is in the firings' second to sixth harmonics, which a small speaker can play.
const Waveform& engine_wave() {
    static const Waveform wave{{0.05, 0.5,   0.15,  0.7,  -0.2, -0.7, 0.18,  0.6,
                                0.15, -0.5,  -0.12, -0.4, 0.1,  0.3,  -0.08, 0.24,
                                0.06, -0.18, -0.05, 0.13, 0.03, -0.08}};
    return wave;
}

/// The gains of the two channels. Their power is the same at any place, and even a car at the edge
/// is heard a little on the other side.
StereoFrame engine_panning(int pan) {
    constexpr Range pans{-100, 100};
    constexpr double width = 0.85;
    const double place = width * pans.clamp(pan) / pans.most;
    return {std::sqrt(1 - place), std::sqrt(1 + place)};
}

} // namespace

EnginePlayer::EnginePlayer(Voice voice) : voice_(voice), random_(static_cast<Seed>(voice)) {}

void EnginePlayer::follow(const std::optional<Engine>& engine, double gain) {
    constexpr int revving_milliseconds = 200;
    constexpr int panning_milliseconds = 100;
    constexpr int fading_milliseconds = 80;
    if (engine) {
        const Revs revs = revs_of(engine->load);
        const double hertz = revs.hertz * engine_detuning[voice_];
        const StereoFrame sides =
            engine_panning(engine->pan) * revs.loudness * (engine->is_rival ? rival_loudness : 1);
        if (is_silent()) {
            hertz_.jump_to(hertz);
            left_.jump_to(sides.left);
            right_.jump_to(sides.right);
        } else {
            hertz_.move_to(hertz, revving_milliseconds);
            left_.move_to(sides.left, panning_milliseconds);
            right_.move_to(sides.right, panning_milliseconds);
        }
    }
    gain_.move_to(engine ? gain : 0, fading_milliseconds);
}

void EnginePlayer::add_to(StereoFrame& mix) {
    // The filter stays where it is as the pitch rises, so high revs do not whine.
    constexpr double muffler_hertz = 600;
    constexpr double muffling = 2 * std::numbers::pi * muffler_hertz / sample_rate;
    constexpr double firings_in_a_cycle = 2;
    if (is_silent()) {
        return;
    }
    const double phase = oscillator_.next(hertz_.next() * next_flutter() / firings_in_a_cycle);
    muffled_ += muffling * (engine_wave().at(phase) - muffled_);
    mix += StereoFrame{left_.next(), right_.next()} * (muffled_ * gain_.next());
}

double EnginePlayer::next_flutter() {
    constexpr int flutter_milliseconds = 45;
    constexpr Range thousandths{-15, 15};
    if (--frames_to_flutter_ <= 0) {
        frames_to_flutter_ = frames_in(flutter_milliseconds);
        flutter_.move_to(1 + random_.within(thousandths) / 1000.0, flutter_milliseconds);
    }
    return flutter_.next();
}

} // namespace rally86
