#include "platform/window.hpp"

#include "core/assets.hpp"
#include "platform/sfml_versions.hpp"

#include <sstream>

namespace rally86 {

namespace {

template <typename Kind>
bool has_any(const Signals& signals) {
    return std::ranges::any_of(
        signals, [](const Signal& signal) { return std::holds_alternative<Kind>(signal); });
}

} // namespace

Window::Window(DesktopLink& link, Rect place, const Settings& settings)
    : link_(&link), windowed_place_(place), fullscreen_(settings.fullscreen),
      scaling_(settings.scaling) {
    open();
    if (fullscreen_) {
        fill_monitor();
    }
    painter_.emplace();
}

void Window::open() {
    pointer_pixel_.reset();
    // SFML tells of missing vertical sync only by a complaint, and only for its first window.
    std::ostringstream complaints;
    std::streambuf* usual = sf::err().rdbuf(complaints.rdbuf());
    create_window(window_, windowed_place_.size());
    window_.setVerticalSyncEnabled(true);
    sf::err().rdbuf(usual);
    if (complaints.str().find("vertical sync") != std::string::npos) {
        has_vertical_sync_ = false;
    }
    window_.setPosition({windowed_place_.x, windowed_place_.y});
    link_->watch(window_);
    const std::string_view png = asset("icon.png");
    if (sf::Image icon; icon.loadFromMemory(png.data(), png.size())) {
        set_icon(window_, icon);
    }
    stale_ = true;
    pointer_shown_ = true;
}

void Window::fill_monitor() {
    link_->fill_monitor(window_, monitor_holding(windowed_place_, link_->monitors()));
}

void Window::set_fullscreen(bool fullscreen) {
    windowed_place_ = kept_on_desktop(place().value_or(windowed_place_), link_->monitors());
    fullscreen_ = fullscreen;
    if (fullscreen_) {
        fill_monitor();
    } else {
        // A new window has its frame and its size at once. The old one would get them back later.
        open();
        reopened_ = true;
    }
}

std::optional<Rect> Window::place() const {
    if (fullscreen_) {
        return windowed_place_;
    }
    const auto corner = link_->corner_of(window_);
    if (!corner) {
        return std::nullopt;
    }
    const sf::Vector2i size{window_.getSize()};
    return Rect{corner->x, corner->y, size.x, size.y};
}

void Window::update_pointer(bool moved) {
    constexpr std::chrono::seconds time_to_hide{2};
    const auto now = std::chrono::steady_clock::now();
    if (moved) {
        pointer_moved_ = now;
    }
    if (const bool wanted = now - pointer_moved_ < time_to_hide; wanted != pointer_shown_) {
        pointer_shown_ = wanted;
        window_.setMouseCursorVisible(wanted);
    }
}

Point Window::cell_at(Point pixel) const {
    const sf::Vector2i room{window_.getSize()};
    const Rect area = picture_area({room.x, room.y}, scaling_);
    const Point inside = pixel - area.corner();
    return {inside.x < 0 ? -1 : inside.x * screen_size.width / area.width,
            inside.y < 0 ? -1 : inside.y * screen_size.height / area.height};
}

bool Window::is_resting_pointer(const Signal& signal) {
    const auto* mouse = std::get_if<MouseSignal>(&signal);
    if (mouse == nullptr || mouse->action != MouseAction::move) {
        return false;
    }
    return std::exchange(pointer_pixel_, mouse->cell).value_or(mouse->cell) == mouse->cell;
}

bool Window::read(Signals& signals) {
    bool wanted = true;
    Signals from_sfml;
    read_events(window_, {[&](Signal signal) { from_sfml.push_back(std::move(signal)); },
                          [&] { wanted = false; }, [this] { stale_ = true; }});
    auto [keys, exposed, destroyed, layout_changed] = link_->read();
    // Windows and macOS do not announce a new layout, but it is often chosen in another window.
    const bool refocused = has_any<FocusSignal>(from_sfml);
    stale_ = stale_ || exposed || refocused;
    focus_reported_ = focus_reported_ || refocused;
    if (!std::exchange(layout_reported_, true) || layout_changed || refocused) {
        signals.emplace_back(LayoutSignal{link_->keyboard_layout()});
    }

    std::erase_if(from_sfml, [this](const Signal& signal) { return is_resting_pointer(signal); });
    update_pointer(has_any<MouseSignal>(from_sfml));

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
    if (settings.fullscreen != fullscreen_) {
        set_fullscreen(settings.fullscreen);
    }
    scaling_ = settings.scaling;
    if (!painter_->prepare(canvas, settings) && !stale_) {
        return false;
    }
    stale_ = false;
    painter_->draw(window_, canvas);
    window_.display();
    return true;
}

// Only under X11 can input end the sleep. Elsewhere, half of the sleep is added to the input
// latency, on average.
void Window::rest(bool gamepads_plugged_in) {
    using namespace std::chrono_literals;
    constexpr auto between_polls = 12ms;
    if (!link_->wait_for_input(gamepads_plugged_in ? between_polls : 33ms)) {
        sf::sleep(sf::milliseconds(between_polls.count()));
    }
}

} // namespace rally86
