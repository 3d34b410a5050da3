#include "audio/sound.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace rally86 {

namespace {

/// A square wave that slides between two pitches, counted in semitones as MIDI does: 69 is 440 Hz.
struct Note {
    int pitch = 0;
    int milliseconds = 0;
    int slide = 0;
};

constexpr int no_pitch = 0;

std::vector<Note> notes_of(Cue cue) {
    switch (cue) {
    case Cue::move: return {{76, 25}};
    case Cue::choose: return {{76, 40}, {83, 60}};
    case Cue::back: return {{76, 40}, {69, 60}};
    case Cue::refuse: return {{50, 70}, {no_pitch, 25}, {50, 70}};
    case Cue::count: return {{69, 130}};
    case Cue::go: return {{81, 350}};
    case Cue::flag: return {{72, 45}, {76, 45}, {79, 90}};
    case Cue::lap: return {{67, 70}, {72, 70}, {76, 70}, {79, 140}};
    case Cue::checkpoint: return {{79, 50}};
    case Cue::crash: return {{52, 50, -9}, {49, 50, -9}, {45, 160, -14}};
    case Cue::boost: return {{55, 240, 22}};
    case Cue::win:
        return {{67, 110}, {72, 110}, {76, 110}, {79, 220}, {74, 110}, {77, 110}, {84, 420}};
    case Cue::lose: return {{64, 160}, {61, 160}, {57, 360, -3}};
    case Cue::graze: return {{58, 45, -4}};
    case Cue::crate: return {{84, 30}, {79, 30}, {86, 30}, {91, 70}};
    case Cue::oil: return {{62, 60, -12}, {no_pitch, 30}, {57, 80, -12}};
    case Cue::skid: return {{86, 90, -3}, {88, 90, -4}, {87, 160, -7}};
    case Cue::shield: return {{60, 60}, {67, 60}, {72, 200}};
    case Cue::shield_lost: return {{91, 40}, {84, 40}, {72, 140, -5}};
    case Cue::rocket: return {{45, 90, 4}, {50, 320, 36}};
    case Cue::alarm: return {{88, 45}, {83, 45}};
    case Cue::blast: return {{60, 40, -20}, {52, 60, -16}, {47, 80, -12}, {42, 300, -14}};
    case Cue::tow: return {{55, 110}, {no_pitch, 30}, {55, 110}, {62, 280, 5}};
    case Cue::mud: return {{48, 55, -6}};
    case Cue::ice: return {{93, 25}, {90, 70, -1}};
    case Cue::dash: return {{67, 110, 17}};
    case Cue::jump: return {{62, 110, 14}, {76, 110, -9}};
    case Cue::tunnel: return {{74, 60, -14}, {60, 60, 14}};
    }
    return {};
}

std::size_t samples_in(int milliseconds) {
    return static_cast<std::size_t>(milliseconds) * sample_rate / 1000;
}

/// A square wave whose edges take two samples, which keeps high notes from sounding sour.
double square(double phase, double step) {
    const double triangle =
        phase < 0.5 ? 0.25 - std::abs(phase - 0.25) : std::abs(phase - 0.75) - 0.25;
    return std::clamp(triangle / step, -1.0, 1.0);
}

/// Adds notes to the samples from their start. Each fades in and out over 4 ms, so none clicks.
void mix(Samples& samples, const std::vector<Note>& notes, double level, double fade) {
    const auto ramp = static_cast<double>(samples_in(4));
    std::size_t start = 0;
    for (const Note& note : notes) {
        const std::size_t length = samples_in(note.milliseconds);
        samples.resize(std::max(samples.size(), start + length));
        double step = 440 * std::exp2((note.pitch - 69) / 12.0) / sample_rate;
        const double glide = std::exp2(note.slide / 12.0 / static_cast<double>(length));
        double phase = 0;
        for (std::size_t index = 0; index < length && note.pitch != no_pitch; ++index) {
            const double edge =
                std::min(1.0, static_cast<double>(std::min(index, length - 1 - index)) / ramp);
            const double loudness =
                level * edge *
                (1 - fade * static_cast<double>(index) / static_cast<double>(length));
            std::int16_t& sample = samples[start + index];
            sample = static_cast<std::int16_t>(sample + 32767 * loudness * square(phase, step));
            step *= glide;
            phase += phase + step < 1 ? step : step - 1;
        }
        start += length;
    }
}

/// Notes from pitches that take a quaver each, where -1 holds the one before.
std::vector<Note> quavers(std::initializer_list<int> pitches) {
    constexpr int quaver_milliseconds = 200;
    std::vector<Note> notes;
    for (const int pitch : pitches) {
        if (pitch >= 0) {
            notes.push_back({pitch});
        }
        notes.back().milliseconds += quaver_milliseconds;
    }
    return notes;
}

} // namespace

Samples synthesise(Sound sound) {
    constexpr EnumMap<Voice, int> semitones_up{{0, 7, 4, 12}};
    std::vector<Note> notes = notes_of(sound.cue);
    for (Note& note : notes) {
        note.pitch += note.pitch != no_pitch ? semitones_up[sound.voice] : 0;
    }
    Samples samples;
    mix(samples, notes, 0.2, 0.4);
    return samples;
}

Samples synthesise_tune() {
    constexpr int o = -1;
    // clang-format off
    const std::vector<Note> melody = quavers({
        69, o, 72, 76, 74, 72, 74, o,   76, o, 69, o, no_pitch, 69, 71, 72,
        77, o, 76, 72, 74, o, 72, 69,   71, o, 67, o, no_pitch, 67, 71, 74,
        69, o, 72, 76, 81, o, 79, 76,   77, o, 74, o, no_pitch, 74, 76, 77,
        76, 72, 69, 72, 71, o, 68, 71,  69, o, o, o, no_pitch, o, o, o});
    const std::vector<Note> bass = quavers({
        45, o, 52, o, 45, o, 52, o,     45, o, 52, o, 45, o, 43, o,
        41, o, 48, o, 41, o, 48, o,     43, o, 50, o, 43, o, 47, o,
        45, o, 52, o, 45, o, 52, o,     50, o, 57, o, 50, o, 53, o,
        52, o, 48, o, 52, o, 40, o,     45, o, 52, o, 45, o, no_pitch, o});
    // clang-format on
    Samples samples;
    mix(samples, melody, 0.1, 0.7);
    mix(samples, bass, 0.07, 0.95);
    return samples;
}

} // namespace rally86
