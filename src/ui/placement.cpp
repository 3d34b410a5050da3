#include "ui/placement.hpp"

namespace rally86 {

namespace {

int largest_whole_scale(Size room) {
    return std::min(room.width / picture_size.width, room.height / picture_size.height);
}

Size scaled_picture(int scale) {
    return {picture_size.width * scale, picture_size.height * scale};
}

int shared_pixels(Rect one, Rect two) {
    const Rect shared = intersection(one, two);
    return shared.width * shared.height;
}

} // namespace

Rect picture_area(Size room, Scaling scaling) {
    const Rect all{0, 0, std::max(room.width, 2), std::max(room.height, 2)};
    if (const int scale = largest_whole_scale(room); scaling == Scaling::whole && scale > 0) {
        return all.centred(scaled_picture(scale));
    }
    return all.centred(
        {std::min(all.width, all.height * picture_size.width / picture_size.height),
         std::min(all.height, all.width * picture_size.height / picture_size.width)});
}

Rect centred_window(Rect monitor, std::optional<int> scale) {
    constexpr int title_bar_and_panel = 80;
    const int largest = largest_whole_scale({monitor.width, monitor.height - title_bar_and_panel});
    const Rect window = monitor.centred(scaled_picture(scale.value_or(std::max(largest, 1))));
    return {std::max(window.x, monitor.x), std::max(window.y, monitor.y), window.width,
            window.height};
}

Rect monitor_holding(Rect window, std::span<const Rect> monitors) {
    return std::ranges::max(monitors, {},
                            [window](Rect each) { return shared_pixels(window, each); });
}

Rect kept_on_desktop(Rect window, std::span<const Rect> monitors) {
    const Rect monitor = monitor_holding(window, monitors);
    const Size size{std::min(window.width, monitor.width), std::min(window.height, monitor.height)};
    if (shared_pixels(window, monitor) == 0) {
        return monitor.centred(size);
    }
    return {std::clamp(window.x, monitor.x, monitor.right() - size.width),
            std::clamp(window.y, monitor.y, monitor.bottom() - size.height), size.width,
            size.height};
}

} // namespace rally86
