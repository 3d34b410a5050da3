#include "games/racing/results/lead_chart.hpp"

#include "screen/livery.hpp"
#include "ui/picture.hpp"

namespace rally86 {

void draw_lead_chart(Canvas& canvas, Rect area, const std::vector<Lead>& leads, bool duel) {
    if (leads.empty()) {
        return;
    }
    // A bar for each cell, since a cell has one ink. The last is the finish.
    std::vector<Lead> bars;
    for (int x = 1; x <= area.width; ++x) {
        bars.push_back(item(leads, std::max(count_of(leads) * x / area.width - 1, 0)));
    }
    const int widest = std::max(std::ranges::max(bars, {}, &Lead::size).size, least_lead);
    const int height = area.height * cell_size.height;
    const int base = duel ? height / 2 : height - 3;

    canvas.fill(area, Colour::background);
    for (int x = 0; x < area.width; ++x) {
        const auto [car, size] = item(bars, x);
        const int length = (size * (base - 1) + widest - 1) / widest;
        const bool hangs = duel && car == CarId::second;
        Picture bar{{1, area.height}};
        bar.fill({0, hangs ? base : base - length, cell_size.width - 1, length + 1});
        bar.stamp(canvas, {area.x + x, area.y}, {size > 0 ? colour_of(car) : Colour::frame});
    }
}

} // namespace rally86
