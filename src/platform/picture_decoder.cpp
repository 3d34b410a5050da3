#include "platform/picture_decoder.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/System/Err.hpp>

#include <cstring>
#include <ostream>

namespace rally86 {

std::optional<Grid<Rgba>> decode_picture(std::string_view bytes) {
    // The caller reports a failure, in the player's language.
    sf::err().rdbuf(nullptr);
    sf::Image image;
    if (!image.loadFromMemory(bytes.data(), bytes.size()) || image.getPixelsPtr() == nullptr) {
        return std::nullopt;
    }
    const sf::Vector2i size{image.getSize()};
    Grid<Rgba> pixels{{size.x, size.y}};
    std::memcpy(&pixels[Point{}], image.getPixelsPtr(), pixels.values().size() * sizeof(Rgba));
    return pixels;
}

} // namespace rally86
