#pragma once

#include "screen/settings.hpp"
#include "ui/raster.hpp"

#include <SFML/Graphics.hpp>

namespace rally86 {

/// Draws a canvas into a window, at any size.
class Painter {
public:
    /// A window must be open.
    Painter();

    /// Takes the canvas to draw, and returns whether it will look different from the last.
    bool prepare(const Canvas& canvas, const Settings& settings);
    void draw(sf::RenderTarget& window, const Canvas& canvas);

private:
    /// The settings that change what the window shows of the same pixels.
    struct Looks {
        Palette palette = {};
        Scaling scaling = Scaling::fill;
        bool scanlines = false;
        bool glow = false;

        bool operator==(const Looks&) const = default;
    };

    /// Draws the picture with its effects into an area whose size is a whole multiple of its own.
    void draw_scene(sf::RenderTarget& target, const Canvas& canvas, Rect area);
    void draw_picture(sf::RenderTarget& target, const Canvas& canvas, const sf::Transform& place);
    void draw_glow(sf::RenderTarget& target, sf::Sprite sprite);

    Raster raster_;
    sf::Texture texture_;
    /// The scene at the next whole scale up, when the window's is not whole.
    std::optional<sf::RenderTexture> enlarged_;
    Looks looks_;
};

} // namespace rally86
