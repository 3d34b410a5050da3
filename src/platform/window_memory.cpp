#include "platform/window_memory.hpp"

#include "files/store/window_place.hpp"

namespace rally86 {

WindowMemory::WindowMemory(Store& store, const DesktopLink& link, std::optional<int> scale)
    : store_(&store), stores_(!scale) {
    const std::vector<Rect> monitors = link.monitors();
    const auto stored = stores_ ? load_window_place(store) : std::nullopt;
    place_ = stored ? kept_on_desktop(*stored, monitors) : centred_window(monitors.front(), scale);
}

void WindowMemory::save_if_moved(const Window& window) {
    // Some window managers offset a window by its frame. If stored, that would grow each run.
    constexpr int widest_frame = 48;
    const Rect now = window.place().value_or(place_);
    const bool only_framed = !seen_ && now.size() == place_.size() &&
                             distance(now.corner(), place_.corner()) <= widest_frame;
    if (stores_ && now != place_ && !only_framed) {
        save_window_place(*store_, now);
    }
    place_ = now;
    seen_ = true;
}

} // namespace rally86
