#include "audio/cue_player.hpp"

#include <algorithm>
#include <cmath>

namespace rally86 {

namespace {

constexpr EnumMap<Voice, int> semitones_of_voice{{0, 7, 4, 12}};

/// A gap between two beeps.
constexpr int no_pitch = 0;

std::vector<Beep> beeps_of(Cue cue) {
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
    case Cue::knockout: return {{72, 70}, {66, 70}, {60, 220, -12}};
    case Cue::point: return {{84, 35}, {88, 45}};
    case Cue::steal: return {{50, 45, -6}, {67, 50, 12}, {79, 50}, {84, 110}};
    case Cue::drop: return {{84, 50}, {79, 50}, {72, 90, -4}};
    }
    return {};
}

/// The share of its level that a beep loses from its start to its end.
constexpr double beep_decay = 0.4;

/// A beep fades in and out along an S-shaped curve, so that it does not click.
double beep_edge(int frames_from_edge) {
    constexpr int edge_frames = frames_in(4);
    if (frames_from_edge >= edge_frames) {
        return 1;
    }
    const double share = static_cast<double>(frames_from_edge) / edge_frames;
    return share * share * (3 - 2 * share);
}

} // namespace

CuePlayer::CuePlayer(Sound sound)
    : beeps_(beeps_of(sound.cue)), semitones_up_(semitones_of_voice[sound.voice]) {
    start_beep();
}

double CuePlayer::next() {
    double sample = 0;
    if (waveform_ != nullptr) {
        const double level =
            beep_edge(std::min(frame_, length_ - 1 - frame_)) * (1 - decay_per_frame_ * frame_);
        sample = level * waveform_->at(oscillator_.next(hertz_));
        hertz_ *= slide_per_frame_;
    }
    if (++frame_ == length_ && ++beep_ < beeps_.size()) {
        start_beep();
    }
    return sample;
}

void CuePlayer::start_beep() {
    const Beep& beep = beeps_[beep_];
    const int pitch = beep.pitch + semitones_up_;
    const int highest_pitch = pitch + std::max(beep.slide, 0);
    waveform_ = beep.pitch == no_pitch ? nullptr : &square_wave(hertz_of(highest_pitch));
    oscillator_ = {};
    hertz_ = hertz_of(pitch);
    length_ = frames_in(beep.milliseconds);
    slide_per_frame_ = std::exp2(beep.slide / 12.0 / length_);
    decay_per_frame_ = beep_decay / length_;
    frame_ = 0;
}

} // namespace rally86
