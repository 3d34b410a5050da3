#include "audio/note_player.hpp"

#include <cmath>

namespace rally86 {

/// How an instrument sounds.
struct Timbre {
    /// The times are in milliseconds. `sustain` is the share of its level that a note settles at.
    struct Envelope {
        int attack = 0;
        int decay = 0;
        double sustain = 0;
        int release = 0;
    };

    /// The wave as a note begins, and the one that it settles into.
    Waveform fresh;
    Waveform settled;
    Envelope envelope;
    /// How far the pitch swings, as a share of its frequency.
    double vibrato = 0;
};

namespace {

/// A wave with these harmonics, and the same power as any other instrument's.
Waveform instrument_wave(std::vector<double> harmonics) {
    double power = 0;
    for (const double amplitude : harmonics) {
        power += amplitude * amplitude;
    }
    for (double& amplitude : harmonics) {
        amplitude /= std::sqrt(power);
    }
    return Waveform{harmonics};
}

const Timbre& timbre_of(Instrument instrument) {
    const auto wave = instrument_wave;
    // Each row has the fresh wave, the settled wave, the envelope and any vibrato.
    // clang-format off
    static const EnumMap<Instrument, Timbre> timbres{{{
        // flute
        {wave({1, 0.4, 0.25, 0.08, 0.05}),
         wave({1, 0.25, 0.1, 0.03}), {20, 250, 0.75, 60}, 0.007},
        // reed
        {wave({1, 0.4, 0.7, 0.25, 0.35, 0.1, 0.12, 0.04}),
         wave({1, 0.3, 0.55, 0.15, 0.2, 0.05, 0.05}), {12, 200, 0.7, 40}, 0.01},
        // brass
        {wave({1, 0.8, 0.6, 0.45, 0.35, 0.25, 0.18, 0.12, 0.08, 0.04}),
         wave({1, 0.6, 0.35, 0.2, 0.1, 0.05}), {10, 180, 0.75, 40}, 0.005},
        // accordion
        {wave({1, 0.9, 0.4, 0.5, 0.2, 0.25, 0.1, 0.12}),
         wave({1, 0.8, 0.3, 0.4, 0.12, 0.15, 0.05, 0.06}), {25, 150, 0.8, 45}, 0.003},
        // chip
        {wave({1, 0, 0.33, 0, 0.2, 0, 0.14, 0, 0.11}),
         wave({1, 0, 0.3, 0, 0.14, 0, 0.06}), {4, 300, 0.6, 25}},
        // bell
        {wave({1, 0.15, 0, 0.45, 0, 0, 0.15}),
         wave({1, 0.08}), {3, 450, 0.25, 350}},
        // pluck
        {wave({1, 0.8, 0.6, 0.4, 0.3, 0.2, 0.15, 0.1}),
         wave({1, 0.25, 0.08}), {3, 200, 0.2, 70}},
        // strings
        {wave({1, 0.4, 0.2, 0.1}),
         wave({1, 0.5, 0.33, 0.22, 0.14, 0.08}), {90, 400, 0.7, 180}, 0.004},
        // upright
        {wave({1, 0.9, 0.6, 0.35, 0.2, 0.1}),
         wave({1, 0.6, 0.25, 0.1}), {6, 260, 0.45, 50}},
        // slap
        {wave({1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.45, 0.4, 0.3, 0.2}),
         wave({1, 0.7, 0.35, 0.2, 0.1}), {3, 120, 0.6, 30}},
        // buzz
        {wave({1, 0.7, 0.6, 0.5, 0.42, 0.36, 0.3, 0.26, 0.22, 0.18}),
         wave({1, 0.5, 0.33, 0.25, 0.2, 0.15, 0.1}), {4, 130, 0.5, 25}}}}};
    // clang-format on
    return timbres[instrument];
}

} // namespace

NotePlayer::NotePlayer(Instrument instrument, int pitch)
    : timbre_(&timbre_of(instrument)), hertz_(hertz_of(pitch)),
      decay_per_frame_(std::exp(-1.0 / frames_in(timbre_->envelope.decay))) {
    gate_.move_to(1, timbre_->envelope.attack);
}

void NotePlayer::release() {
    gate_.move_to(0, timbre_->envelope.release);
}

double NotePlayer::next() {
    constexpr double vibrato_hertz = 5.5;
    freshness_ *= decay_per_frame_;
    const double settling = 1 - freshness_;
    double hertz = hertz_;
    if (timbre_->vibrato > 0) {
        hertz *= 1 + timbre_->vibrato * settling * sine_wave().at(vibrato_.next(vibrato_hertz));
    }
    const double phase = oscillator_.next(hertz);
    return gate_.next() * (freshness_ * timbre_->fresh.at(phase) +
                           settling * timbre_->envelope.sustain * timbre_->settled.at(phase));
}

} // namespace rally86
