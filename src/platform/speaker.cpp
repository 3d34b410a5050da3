#include "platform/speaker.hpp"

#include "files/system.hpp"

#include <SFML/System/Err.hpp>

#include <ostream>
#include <sstream>

namespace rally86 {

void Speaker::play(const std::vector<Sound>& sounds, const Soundscape& soundscape) {
    if (tell_mixer(sounds, soundscape) && has_device() &&
        stream_->getStatus() == sf::SoundSource::Status::Stopped) {
        // A stream that has ended by itself has to be stopped before it can start again. One that
        // is still playing out its last silence is left for a later pass, so neither call waits.
        stream_->stop();
        stream_->play();
    }
}

bool Speaker::tell_mixer(const std::vector<Sound>& sounds, const Soundscape& soundscape) {
    const std::scoped_lock lock{mutex_};
    mixer_.follow(soundscape);
    for (const Sound sound : sounds) {
        mixer_.play(sound);
    }
    return !mixer_.is_silent() && !has_lost_device_;
}

// Without a device SFML prints errors, and so do the sound libraries under it.
bool Speaker::has_device() {
    if (!stream_) {
        std::ostringstream errors;
        std::streambuf* usual = sf::err().rdbuf(errors.rdbuf());
        with_errors_unseen(
            [this] { stream_.emplace([this](SampleSpan samples) { return fill(samples); }); });
        sf::err().rdbuf(usual);
        found_device_ = sound_device_opened(errors.str());
    }
    return found_device_;
}

bool Speaker::fill(SampleSpan samples) {
    constexpr int silence_to_end = frames_in(300);
    const std::scoped_lock lock{mutex_};
    const int frames = count_of(samples) / channel_count;
    silent_frames_ = mixer_.is_silent() ? silent_frames_ + frames : 0;
    mixer_.render(samples);
    watch_device(frames);
    return silent_frames_ < silence_to_end && !has_lost_device_;
}

// Once a device has been unplugged, OpenAL takes samples as fast as they can be made. That would
// keep a whole core busy.
void Speaker::watch_device(int frames) {
    constexpr int frames_to_watch = frames_in(4000);
    constexpr int least_milliseconds = 1000;
    watched_frames_ += frames;
    if (watched_frames_ >= frames_to_watch) {
        watched_frames_ = 0;
        has_lost_device_ = watch_.restart().asMilliseconds() < least_milliseconds;
    }
}

} // namespace rally86
