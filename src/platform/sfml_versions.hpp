#pragma once

#include "audio/sound.hpp"
#include "core/grid.hpp"
#include "input/signal.hpp"
#include "ui/raster.hpp"

#include <SFML/Audio.hpp>
#include <SFML/Graphics.hpp>

#include <functional>
#include <string_view>

namespace rally86 {

// All that differs between SFML 2.5, 2.6 and 3. No other file tests the version.

/// Whether SFML reports keys by their physical position. If not, they have to come from X11.
bool sfml_has_scancodes();
/// The layout by the names that SFML gives the keys. Without scancodes, nothing is known of it.
KeyboardLayout sfml_keyboard_layout();

Size desktop_size();
void create_window(sf::RenderWindow& window, Size size, bool fullscreen);
void set_icon(sf::Window& window, const sf::Image& icon);
sf::WindowHandle handle_of(const sf::Window& window);
void create_texture(sf::Texture& texture, Size size);
void create_texture(sf::RenderTexture& texture, Size size);
/// Whether the first sound has found a device, given what SFML wrote to its error stream meanwhile.
bool sound_device_opened(std::string_view complaints);
sf::SoundBuffer sound_buffer(const Samples& samples);
void play_in_a_loop(sf::Sound& sound);
std::string png_of(const Grid<Rgba>& pixels);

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
