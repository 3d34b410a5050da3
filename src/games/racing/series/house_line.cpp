#include "games/racing/series/house_line.hpp"

#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace rally86 {

std::string house_line(const HouseRules& house, const Context& context) {
    std::vector<std::string> changes;
    if (house.stall != crash_stall) {
        changes.push_back(context.text("house.line.stall", house.stall));
    }
    if (!house.boost) {
        changes.push_back(context.text("house.line.no_boost"));
    }
    if (house.items != every_item) {
        std::vector<std::string> items;
        for (const Item each : all_items) {
            if (house.crate_items()[each]) {
                items.push_back(context.text(message_for("item", each)));
            }
        }
        changes.push_back(
            context.text("house.line.items", fmt::format("{}", fmt::join(items, ", "))));
    }
    return shorten(context.text("house.line", fmt::format("{}", fmt::join(changes, "; "))),
                   screen_size.width);
}

void draw_house_line(Canvas& canvas, const HouseRules& house, const Context& context) {
    if (house.any()) {
        canvas.write(whole_screen.row(1), house_line(house, context), {Colour::good},
                     Align::centre);
    }
}

} // namespace rally86
