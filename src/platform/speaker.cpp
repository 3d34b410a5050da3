#include "platform/speaker.hpp"

#include "files/system.hpp"
#include "platform/sfml_versions.hpp"

#include <SFML/System/Err.hpp>

#include <ostream>
#include <sstream>

namespace rally86 {

namespace {

/// A volume setting on SFML's scale of 0 to 100. It is squared so that the steps sound even.
float loudness(int volume) {
    return static_cast<float>(volume * volume);
}

} // namespace

Speaker::Clip::Clip(const Samples& samples) : buffer(sound_buffer(samples)) {}

// Without a device SFML prints errors, and so do the sound libraries under it.
bool Speaker::has_device() {
    if (!keeper_) {
        std::ostringstream errors;
        std::streambuf* usual = sf::err().rdbuf(errors.rdbuf());
        with_errors_unseen([this] { keeper_.emplace(synthesise({})); });
        sf::err().rdbuf(usual);
        has_device_ = sound_device_opened(errors.str());
    }
    return has_device_;
}

void Speaker::play(const std::vector<Sound>& sounds, const Soundscape& soundscape) {
    constexpr std::size_t most_at_once = 12;
    const int music = soundscape.tune && !soundscape.is_paused ? soundscape.music_volume : 0;
    const int effects = sounds.empty() ? 0 : soundscape.effects_volume;
    if ((music == 0 && effects == 0 && !tune_) || !has_device()) {
        return;
    }

    fade_tune_to(loudness(music));
    for (const Sound sound : sounds) {
        playing_.remove_if([](const sf::Sound& each) {
            return each.getStatus() == sf::SoundSource::Status::Stopped;
        });
        const auto [entry, added] = buffers_.try_emplace({sound.cue, sound.voice});
        if (added) {
            entry->second = sound_buffer(synthesise(sound));
        }
        if (effects > 0 && playing_.size() < most_at_once) {
            playing_.emplace_back(entry->second).setVolume(loudness(effects));
            playing_.back().play();
        }
    }
}

void Speaker::fade_tune_to(float volume) {
    constexpr float step = 3;
    tune_volume_ += std::clamp(volume - tune_volume_, -step, step);
    if (tune_volume_ <= 0) {
        tune_.reset();
    } else if (tune_) {
        tune_->sound.setVolume(tune_volume_);
    } else {
        tune_.emplace(synthesise_tune()).sound.setVolume(tune_volume_);
        play_in_a_loop(tune_->sound);
    }
}

} // namespace rally86
