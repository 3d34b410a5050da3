// The least that an SFML game does: a window of the game's size, one texture, and sound open.

#include "platform/sfml_versions.hpp"
#include "ui/raster.hpp"

#include <SFML/System/Sleep.hpp>

int main() {
    using namespace rally86;
    sf::RenderWindow window;
    create_window(window, {2 * picture_size.width, 2 * picture_size.height}, false);
    sf::Texture texture;
    create_texture(texture, picture_size);
    texture.update(&Grid<Rgba>{picture_size, {99, 99, 99}}.values().front().red);
    sf::Sprite sprite{texture};
    sprite.setScale({2, 2});
    window.draw(sprite);
    window.display();

    // As in the game, the sound comes after the first frame.
    const sf::SoundBuffer silence = sound_buffer(Samples(sample_rate));
    sf::Sound sound{silence};
    play_in_a_loop(sound);
    sf::sleep(sf::seconds(60));
}
