#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rally86 {

namespace {

/// The balance of the mix: each source's gain at full volume.
constexpr double full_tune_gain = 0.22;
constexpr double full_engine_gain = 0.039;
constexpr double full_cue_gain = 0.25;

/// It is squared so that the steps sound even.
double gain_of_volume(int volume) {
    const double share = static_cast<double>(volumes.clamp(volume)) / volumes.most;
    return share * share;
}

std::int16_t to_16_bits(double sample) {
    return static_cast<std::int16_t>(std::lrint(sample * std::numeric_limits<std::int16_t>::max()));
}

} // namespace

Mixer::Mixer() {
    for (const Voice voice : all_of<Voice>()) {
        engines_.emplace_back(voice);
    }
}

void Mixer::follow(const Soundscape& soundscape) {
    constexpr int fading_milliseconds = 30;
    const double music = gain_of_volume(soundscape.music_volume);
    const double effects = gain_of_volume(soundscape.effects_volume);
    const double running = soundscape.is_paused ? 0 : 1;

    jukebox_.follow(soundscape.tune, soundscape.is_hurried, full_tune_gain * music * running);
    for (const Voice voice : all_of<Voice>()) {
        engines_[static_cast<std::size_t>(voice)].follow(soundscape.engines[voice],
                                                         full_engine_gain * effects * running);
    }
    if (cues_.empty()) {
        cue_gain_.jump_to(full_cue_gain * effects);
    } else {
        cue_gain_.move_to(full_cue_gain * effects, fading_milliseconds);
    }
}

void Mixer::play(Sound sound) {
    if (!cue_gain_.is_off() && count_of(cues_) < most_cues) {
        cues_.emplace_back(sound);
    }
}

void Mixer::render(SampleSpan samples) {
    for (std::size_t index = 0; index + channel_count <= samples.size(); index += channel_count) {
        StereoFrame frame;
        jukebox_.add_to(frame);
        for (EnginePlayer& engine : engines_) {
            engine.add_to(frame);
        }
        frame = frame * next_ducking();
        const double cues = next_cues();
        frame += {cues, cues};
        limiter_.process(frame);
        samples[index] = to_16_bits(frame.left);
        samples[index + 1] = to_16_bits(frame.right);
    }
}

bool Mixer::is_silent() const {
    return cues_.empty() && jukebox_.is_silent() &&
           std::ranges::all_of(engines_, &EnginePlayer::is_silent);
}

double Mixer::next_ducking() {
    constexpr double ducked_gain = 0.75;
    constexpr int ducking_milliseconds = 60;
    constexpr int recovering_milliseconds = 250;
    if (cues_.empty()) {
        ducking_.move_to(1, recovering_milliseconds);
    } else {
        ducking_.move_to(ducked_gain, ducking_milliseconds);
    }
    return ducking_.next();
}

double Mixer::next_cues() {
    double sum = 0;
    bool has_one_ended = false;
    for (CuePlayer& cue : cues_) {
        sum += cue.next();
        has_one_ended = has_one_ended || cue.is_over();
    }
    sum *= cue_gain_.next();
    if (cue_gain_.is_off()) {
        cues_.clear();
    } else if (has_one_ended) {
        std::erase_if(cues_, [](const CuePlayer& cue) { return cue.is_over(); });
    }
    return sum;
}

} // namespace rally86
