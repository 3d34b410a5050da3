#include "platform/painter.hpp"

#include "platform/sfml_versions.hpp"

namespace rally86 {

namespace {

sf::Vector2f vector_of(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

sf::Color colour_of(Rgba colour) {
    return {colour.red, colour.green, colour.blue};
}

void add_cells(sf::VertexArray& triangles, Rect cells, sf::Color colour) {
    for (const Point corner : {Point{0, 0}, {1, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 1}}) {
        const sf::Vector2f pixel =
            vector_of((cells.x + corner.x * cells.width) * cell_size.width,
                      (cells.y + corner.y * cells.height) * cell_size.height);
        triangles.append({pixel, colour, pixel});
    }
}

Size size_of(const sf::RenderTarget& target) {
    return {static_cast<int>(target.getSize().x), static_cast<int>(target.getSize().y)};
}

void view_pixels(sf::RenderTarget& target) {
    const sf::Vector2f size{target.getSize()};
    target.setView(sf::View{size / 2.F, size});
}

/// A texture stretched over an area.
sf::Sprite sprite_over(const sf::Texture& texture, Rect area) {
    const sf::Vector2f size{texture.getSize()};
    sf::Sprite sprite{texture};
    sprite.setPosition(vector_of(area.x, area.y));
    sprite.setScale(
        {static_cast<float>(area.width) / size.x, static_cast<float>(area.height) / size.y});
    return sprite;
}

void draw_scanlines(sf::RenderTarget& target, Rect area) {
    const int scale = area.height / picture_size.height;
    sf::VertexArray lines{sf::PrimitiveType::Lines};
    for (int y = area.y + scale - 1; y < area.bottom() && scale > 1; y += scale) {
        for (const int x : {area.x, area.right()}) {
            lines.append({vector_of(x, y) + sf::Vector2f{0, 0.5F}, {0, 0, 0, 70}});
        }
    }
    target.draw(lines);
}

} // namespace

Painter::Painter() {
    create_texture(texture_, picture_size);
}

bool Painter::prepare(const Canvas& canvas, const Settings& settings) {
    const Looks looks{settings.theme.palette, settings.scaling, settings.scanlines, settings.glow};
    const bool repainted = raster_.paint(canvas, looks.palette);
    if (repainted) {
        texture_.update(&raster_.pixels().values().front().red);
    }
    return std::exchange(looks_, looks) != looks || repainted;
}

// At a scale such as 3.6, taking the nearest pixel would make some strokes 3 wide and others 4, and
// smoothing would blur them all. So the scene is drawn sharp at 4, and only that is smoothed down.
void Painter::draw(sf::RenderTarget& window, const Canvas& canvas) {
    const Rect area = picture_area(size_of(window), looks_.scaling);
    const int scale = (area.height + picture_size.height - 1) / picture_size.height;
    const Size whole{picture_size.width * scale, picture_size.height * scale};
    if (area.size() == whole) {
        enlarged_.reset();
        draw_scene(window, canvas, area);
        return;
    }
    if (!enlarged_ || size_of(*enlarged_) != whole) {
        create_texture(enlarged_.emplace(), whole);
        enlarged_->setSmooth(true);
    }
    draw_scene(*enlarged_, canvas, {0, 0, whole.width, whole.height});
    enlarged_->display();
    view_pixels(window);
    window.clear(colour_of(looks_.palette[Colour::background]));
    window.draw(sprite_over(enlarged_->getTexture(), area), sf::BlendNone);
}

void Painter::draw_scene(sf::RenderTarget& target, const Canvas& canvas, Rect area) {
    view_pixels(target);
    const sf::Sprite sprite = sprite_over(texture_, area);
    draw_picture(target, canvas, sprite.getTransform());
    if (looks_.glow) {
        draw_glow(target, sprite);
    }
    if (looks_.scanlines) {
        draw_scanlines(target, area);
    }
}

// With no graphics card, sampling the texture is most of a frame's cost, so blank cells skip it.
void Painter::draw_picture(sf::RenderTarget& target, const Canvas& canvas,
                           const sf::Transform& place) {
    sf::VertexArray plain{sf::PrimitiveType::Triangles};
    sf::VertexArray inked{sf::PrimitiveType::Triangles};
    for (const Strip& strip : strips_of(canvas)) {
        if (!strip.plain) {
            add_cells(inked, strip.cells, sf::Color::White);
        } else if (*strip.plain != Colour::background) {
            add_cells(plain, strip.cells, colour_of(strip.plain->in(looks_.palette)));
        }
    }
    target.clear(colour_of(looks_.palette[Colour::background]));
    sf::RenderStates states{sf::BlendNone};
    states.transform = place;
    target.draw(plain, states);
    states.texture = &texture_;
    target.draw(inked, states);
}

// Glow and scanlines are plain blending, so they need no shaders and work on any driver.
void Painter::draw_glow(sf::RenderTarget& target, sf::Sprite sprite) {
    texture_.setSmooth(true);
    sprite.setColor({255, 255, 255, 38});
    const sf::Vector2f place = sprite.getPosition();
    for (const sf::Vector2f shift : {sf::Vector2f{-1.2F, -0.5F}, sf::Vector2f{1.2F, 0.5F}}) {
        sprite.setPosition(place + shift * sprite.getScale().x);
        target.draw(sprite, sf::BlendAdd);
    }
    texture_.setSmooth(false);
}

} // namespace rally86
