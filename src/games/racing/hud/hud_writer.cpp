#include "games/racing/hud/hud_writer.hpp"

#include "core/text.hpp"

namespace rally86 {

bool HudWriter::has_road(Rect area) const {
    for (const Point at : area) {
        if (is_road(at)) {
            return true;
        }
    }
    return false;
}

void HudWriter::clear(Rect area) const {
    for (const Point at : area) {
        if (!is_road(at)) {
            canvas_.put(at, U' ', {Colour::text, Colour::panel});
        }
    }
}

void HudWriter::clear_margins(int row) const {
    for (const Point at : whole_screen.row(row)) {
        if (!layout_.signs.contains(at - origin_)) {
            canvas_.put(at, U' ', {Colour::text, Colour::panel});
        }
    }
}

void HudWriter::write(Point at, std::string_view text, Colour ink) const {
    if (!has_road(Rect::of({width_of(text), 1}, at))) {
        canvas_.write(at, text, {ink, Colour::panel});
    }
}

} // namespace rally86
