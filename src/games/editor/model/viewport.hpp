#pragma once

#include "core/range.hpp"

namespace rally86 {

/// Where the map lies on screen. One that is too high for the room between the bars scrolls.
class Viewport {
public:
    /// Under the status row and the bar of tools, and above the row of keys.
    static constexpr Rect room{0, 2, screen_size.width, screen_size.height - 3};

    /// The place of the map's top left cell.
    Point origin(Size map) const {
        constexpr int rows_for_messages = 2;
        const int margin = std::max(room.height - rows_for_messages - map.height, 0) / 2;
        return {(room.width - map.width) / 2, room.y + margin - hidden_above(map)};
    }

    int hidden_above(Size map) const { return std::min(scroll_, hidden_rows(map)); }
    int hidden_below(Size map) const { return hidden_rows(map) - hidden_above(map); }

    void centre(Size map) { scroll_ = (hidden_rows(map) + 1) / 2; }

    /// Scrolls no more than it must to show a row of the map.
    void show(int row, Size map) {
        const int least = std::max(row - room.height + 1, 0);
        scroll_ = std::clamp(hidden_above(map), least, std::max(row, least));
    }

private:
    static int hidden_rows(Size map) { return std::max(map.height - room.height, 0); }

    int scroll_ = 0;
};

} // namespace rally86
