#include "scenery/site.hpp"

namespace rally86 {

namespace {

/// The seed depends only on the map's size and its first start, so that the scenery keeps still
/// while an author draws.
Seed seed_of(const TrackDraft& draft) {
    Checksum sum;
    sum.add_all(draft.size().width, draft.size().height);
    for (int y = 0; y < count_of(draft.rows); ++y) {
        if (const auto x = item(draft.rows, y).find(sign_of(CarId::first));
            x != std::u32string::npos) {
            sum.add(Point{static_cast<int>(x), y});
        }
    }
    return sum.value();
}

} // namespace

Scenery scenery_of(const TrackDraft& draft) {
    if (draft.looks.scenery) {
        return *draft.looks.scenery;
    }
    if (std::ranges::any_of(draft.rows, [](const auto& row) { return contains(row, sign::ice); })) {
        return Scenery::snow;
    }
    constexpr auto sceneries = all_of<Scenery>();
    static_assert(sceneries.front() == Scenery::plain);
    return item(sceneries, Random{seed_of(draft)}.within({1, count_of(sceneries) - 1}));
}

bool Site::is_edge(Point cell) const {
    return is_wall(cell) &&
           !std::ranges::all_of(all_steps, [&](Point step) { return is_wall(cell + step); });
}

Site site_of(const TrackDraft& draft, const Grid<char32_t>& signs, Point origin) {
    Site site{.is_circuit = draft.is_circuit(), .seed = seed_of(draft)};
    const Size size = signs.size();
    for (const Point at : whole_screen) {
        const Point cell = at - origin;
        site.signs[at] = signs.value_or(cell, sign::wall);
        // The decor at a map's border runs on to the screen's, as a river should.
        site.decor[at] = draft.looks.cover_at({std::max(std::min(cell.x, size.width - 1), 0),
                                               std::max(std::min(cell.y, size.height - 1), 0)});
    }
    return site;
}

} // namespace rally86
