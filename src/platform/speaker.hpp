#pragma once

#include "audio/soundscape.hpp"

#include <SFML/Audio.hpp>

#include <list>
#include <map>

namespace rally86 {

/// Plays the sounds and the tune. It opens the device when there is first something to hear, and
/// with no device it is silent.
class Speaker {
public:
    void play(const std::vector<Sound>& sounds, const Soundscape& soundscape);

private:
    struct Clip {
        explicit Clip(const Samples& samples);
        sf::SoundBuffer buffer;
        sf::Sound sound{buffer};
    };

    bool has_device();
    void fade_tune_to(float volume);

    /// Never played. SFML holds the device open only as long as some sound exists.
    std::optional<Clip> keeper_;
    bool has_device_ = false;
    std::map<std::pair<Cue, Voice>, sf::SoundBuffer> buffers_;
    /// Each plays to its end: cutting one off would click.
    std::list<sf::Sound> playing_;
    std::optional<Clip> tune_;
    float tune_volume_ = 0;
};

} // namespace rally86
