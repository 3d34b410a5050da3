#pragma once

#include "audio/mixer.hpp"
#include "platform/sfml_versions.hpp"

#include <SFML/System/Clock.hpp>

#include <mutex>
#include <optional>

namespace rally86 {

/// Plays what the mixer makes. It opens the device when there is first something to hear, and with
/// no device it is silent. The stream runs on a thread of its own, and ends during a silence.
class Speaker {
public:
    void play(const std::vector<Sound>& sounds, const Soundscape& soundscape);

private:
    /// Returns whether there is something to hear.
    bool tell_mixer(const std::vector<Sound>& sounds, const Soundscape& soundscape);
    bool has_device();
    /// The stream's thread calls these two.
    bool fill(SampleSpan samples);
    void watch_device(int frames);

    /// It guards the members from here down to `has_lost_device_`.
    std::mutex mutex_;
    Mixer mixer_;
    int silent_frames_ = 0;
    /// The frames that the device has taken since `watch_` was restarted.
    int watched_frames_ = 0;
    sf::Clock watch_;
    bool has_lost_device_ = false;

    bool found_device_ = false;
    /// It comes last, so that its thread ends before anything that it uses is destroyed.
    std::optional<StereoStream> stream_;
};

} // namespace rally86
