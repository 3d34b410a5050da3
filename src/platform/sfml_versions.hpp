#pragma once

#include "audio/samples.hpp"
#include "core/grid.hpp"
#include "input/signal.hpp"
#include "ui/raster.hpp"

#include <SFML/Audio.hpp>
#include <SFML/Graphics.hpp>

#include <functional>
#include <string_view>
#include <vector>

namespace rally86 {

// All that differs between SFML 2.5, 2.6 and 3. No other file tests the version.

/// Whether SFML reports keys by their physical position. If not, they have to come from X11.
bool sfml_has_scancodes();
/// The layout by the names that SFML gives the keys. Without scancodes, nothing is known of it.
KeyboardLayout sfml_keyboard_layout();

void create_window(sf::RenderWindow& window, Size size);
void set_icon(sf::Window& window, const sf::Image& icon);
sf::WindowHandle handle_of(const sf::Window& window);
void create_texture(sf::Texture& texture, Size size);
void create_texture(sf::RenderTexture& texture, Size size);
std::string png_of(const Grid<Rgba>& pixels);

/// Whether the first stream has found a device, given the errors that SFML wrote meanwhile.
bool sound_device_opened(std::string_view complaints);

/// Plays the samples that a function makes. The sound device is open as long as this exists.
class StereoStream final : public sf::SoundStream {
public:
    /// Fills the span, on a thread of SFML's. It returns false to end the stream after that span.
    using Filler = std::function<bool(SampleSpan)>;

    explicit StereoStream(Filler fill);
    StereoStream(const StereoStream&) = delete;
    StereoStream& operator=(const StereoStream&) = delete;
    ~StereoStream() override { stop(); }

private:
    bool onGetData(Chunk& chunk) override {
        chunk = {samples_.data(), samples_.size()};
        return fill_(samples_);
    }
    /// The stream is live, so it has no place to go back to.
    void onSeek(sf::Time /*offset*/) override {}

    Filler fill_;
    std::vector<std::int16_t> samples_;
};

/// Where a window's events go.
struct EventSink {
    /// A mouse signal's cell is still in the window's pixels. Without scancodes, a key that goes
    /// down is `Key::none`, which marks its place among the other signals.
    std::function<void(Signal)> signal;
    std::function<void()> closed;
    std::function<void()> resized;
};

void read_events(sf::Window& window, const EventSink& sink);

} // namespace rally86
