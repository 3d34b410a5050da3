// The least that an SFML game does: a window of the game's size, one texture, and sound open.
// It shows the texture once, or as many times a second as its argument says.

#include "platform/sfml_versions.hpp"
#include "ui/raster.hpp"

#include <SFML/System/Sleep.hpp>

int main(int count, char** arguments) {
    using namespace rally86;
    sf::RenderWindow window;
    create_window(window, {2 * picture_size.width, 2 * picture_size.height});
    sf::Texture texture;
    create_texture(texture, picture_size);
    texture.update(&Grid<Rgba>{picture_size, {99, 99, 99}}.values().front().red);
    sf::Sprite sprite{texture};
    sprite.setScale({2, 2});
    window.draw(sprite);
    window.display();

    // As in the game, the sound comes after the first frame.
    StereoStream silence{[](SampleSpan samples) {
        std::ranges::fill(samples, std::int16_t{0});
        return true;
    }};
    silence.play();
    if (count == 1) {
        sf::sleep(sf::seconds(60));
        return 0;
    }
    const auto frames_a_second = static_cast<unsigned>(std::stoi(arguments[1]));
    window.setFramerateLimit(frames_a_second);
    for (unsigned frame = 0; frame < 60 * frames_a_second; ++frame) {
        window.clear();
        window.draw(sprite);
        window.display();
    }
}
