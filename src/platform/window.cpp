#include "platform/window.hpp"

#include "core/assets.hpp"
#include "platform/sfml_versions.hpp"

namespace rally86 {

namespace {

int largest_scale(Size room) {
    return std::min(room.width / picture_size.width, room.height / picture_size.height);
}

Size first_size(std::optional<int> scale) {
    constexpr int title_bar_and_panel = 80;
    const Size desktop = desktop_size();
    const int times = scale.value_or(
        std::max(largest_scale({desktop.width, desktop.height - title_bar_and_panel}), 1));
    return {picture_size.width * times, picture_size.height * times};
}

Size size_of(const sf::Window& window) {
    return {static_cast<int>(window.getSize().x), static_cast<int>(window.getSize().y)};
}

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

} // namespace

Window::Window(DesktopLink& link, std::optional<int> scale, bool fullscreen)
    : link_(&link), windowed_size_(first_size(scale)), fullscreen_(fullscreen) {
    open();
    create_texture(texture_, picture_size);
}

void Window::open() {
    create_window(window_, windowed_size_, fullscreen_);
#ifdef RALLY86_X11
    // SFML 2.5 and 3.0 each work out the middle wrongly, and can hang the window off the desktop.
    if (!fullscreen_) {
        const Size desktop = desktop_size();
        const Rect place = Rect{0, 0, desktop.width, desktop.height}.centred(windowed_size_);
        window_.setPosition({std::max(place.x, 0), std::max(place.y, 0)});
    }
#endif
    link_->watch(window_);
    window_.setVerticalSyncEnabled(true);
    const std::string_view png = asset("icon.png");
    if (sf::Image icon; icon.loadFromMemory(png.data(), png.size())) {
        set_icon(window_, icon);
    }
    stale_ = true;
}

Rect Window::picture_area() const {
    const Size room = size_of(window_);
    const Rect all{0, 0, room.width, room.height};
    if (const int scale = largest_scale(room); scale > 0) {
        return all.centred({picture_size.width * scale, picture_size.height * scale});
    }
    const int width =
        std::max(std::min(room.width, room.height * picture_size.width / picture_size.height), 2);
    return all.centred({width, width * picture_size.height / picture_size.width});
}

Point Window::cell_at(Point pixel) const {
    const Rect area = picture_area();
    const Point inside = pixel - area.corner();
    return {inside.x < 0 ? -1 : inside.x * screen_size.width / area.width,
            inside.y < 0 ? -1 : inside.y * screen_size.height / area.height};
}

bool Window::read(Signals& signals) {
    bool wanted = true;
    Signals from_sfml;
    read_events(window_, {[&](Signal signal) { from_sfml.push_back(signal); },
                          [&] { wanted = false; }, [this] { stale_ = true; }});
    auto [keys, uncovered, destroyed, layout_changed] = link_->read();
    stale_ = stale_ || uncovered;
    // Windows and macOS do not announce a new layout, but it is often chosen in another window.
    const bool refocused = std::ranges::any_of(from_sfml, [](const Signal& signal) {
        return std::holds_alternative<FocusSignal>(signal);
    });
    focus_reported_ = focus_reported_ || refocused;
    if (!std::exchange(layout_reported_, true) || layout_changed || refocused) {
        signals.emplace_back(LayoutSignal{link_->keyboard_layout()});
    }

    // Keys from X11 go where SFML has marked them, so that each stays ahead of what it types.
    for (Signal& signal : from_sfml) {
        for (bool marked = std::holds_alternative<KeySignal>(signal); marked && !keys.empty();
             keys.pop_front()) {
            signals.emplace_back(keys.front());
            marked = !keys.front().down;
        }
        if (auto* mouse = std::get_if<MouseSignal>(&signal)) {
            mouse->cell = cell_at(mouse->cell);
        }
        stale_ = stale_ || std::holds_alternative<FocusSignal>(signal);
        signals.push_back(signal);
    }
    signals.insert(signals.end(), keys.begin(), keys.end());

    // The keys that were down in the old window will never be released in the new one.
    if (std::exchange(reopened_, false)) {
        signals.insert(signals.begin(), {FocusSignal{false}, FocusSignal{true}});
    }
    return wanted && !destroyed;
}

void Window::report_missing_focus(Signals& signals) {
    if (!focus_reported_ && link_->focus_is_elsewhere(window_)) {
        focus_reported_ = true;
        signals.emplace_back(FocusSignal{false});
    }
}

bool Window::show(const Canvas& canvas, const Settings& settings) {
    if (std::exchange(fullscreen_, settings.fullscreen) != settings.fullscreen) {
        windowed_size_ = fullscreen_ ? size_of(window_) : windowed_size_;
        open();
        reopened_ = true;
    }
    const Finish finish{settings.scanlines, settings.glow};
    const bool repainted = raster_.paint(canvas, settings.theme);
    if (!repainted && !stale_ && finish == finish_) {
        return false;
    }
    finish_ = finish;
    stale_ = false;
    texture_.update(&raster_.pixels().values().front().red);

    const Size room = size_of(window_);
    const Rect area = picture_area();
    window_.setView(
        sf::View{vector_of(room.width, room.height) / 2.F, vector_of(room.width, room.height)});
    sf::Sprite sprite{texture_};
    sprite.setPosition(vector_of(area.x, area.y));
    sprite.setScale(vector_of(area.width, area.width) / static_cast<float>(picture_size.width));
    draw_picture(canvas, palette_of(settings.theme), sprite.getTransform());
    if (finish.glow) {
        draw_glow(sprite);
    }
    if (finish.scanlines) {
        draw_scanlines(area);
    }
    window_.display();
    return true;
}

// Only X11 can end a sleep when input comes. For the rest, half of the sleep is added to the time
// that an answer takes, on average.
void Window::rest(bool gamepads_plugged_in) {
    using namespace std::chrono_literals;
    constexpr auto between_looks = 12ms;
    if (!link_->wait_for_input(gamepads_plugged_in ? between_looks : 33ms)) {
        sf::sleep(sf::milliseconds(between_looks.count()));
    }
}

// With no graphics card, reading the texture is most of a frame's cost, so blank cells do without.
void Window::draw_picture(const Canvas& canvas, const Palette& palette,
                          const sf::Transform& place) {
    sf::VertexArray plain{sf::PrimitiveType::Triangles};
    sf::VertexArray inked{sf::PrimitiveType::Triangles};
    for (const Strip& strip : strips_of(canvas)) {
        if (!strip.plain) {
            add_cells(inked, strip.cells, sf::Color::White);
        } else if (strip.plain != Colour::background) {
            add_cells(plain, strip.cells, colour_of(palette[*strip.plain]));
        }
    }
    window_.clear(colour_of(palette[Colour::background]));
    sf::RenderStates states{sf::BlendNone};
    states.transform = place;
    window_.draw(plain, states);
    states.texture = &texture_;
    window_.draw(inked, states);
}

// Glow and scanlines are plain blending, so they need no shaders and work on any driver.
void Window::draw_glow(sf::Sprite sprite) {
    texture_.setSmooth(true);
    sprite.setColor({255, 255, 255, 38});
    const sf::Vector2f place = sprite.getPosition();
    for (const sf::Vector2f shift : {sf::Vector2f{-1.2F, -0.5F}, sf::Vector2f{1.2F, 0.5F}}) {
        sprite.setPosition(place + shift * sprite.getScale().x);
        window_.draw(sprite, sf::BlendAdd);
    }
    texture_.setSmooth(false);
}

void Window::draw_scanlines(Rect area) {
    const int scale = area.height / picture_size.height;
    sf::VertexArray lines{sf::PrimitiveType::Lines};
    for (int y = area.y + scale - 1; y < area.bottom() && scale > 1; y += scale) {
        for (const int x : {area.x, area.right()}) {
            lines.append({vector_of(x, y) + sf::Vector2f{0, 0.5F}, {0, 0, 0, 70}});
        }
    }
    window_.draw(lines);
}

} // namespace rally86
