#include "race/setup/default_arena.hpp"

#include "track/checks/checks.hpp"

namespace rally86 {

namespace {

/// A walled rectangle with the cars in its bottom corners.
TrackDraft walled(Size size) {
    const auto width = static_cast<std::size_t>(size.width);
    TrackDraft draft{.rows = {}, .game = Game::rally, .looks = {.scenery = Scenery::meadow}};
    draft.rows.assign(static_cast<std::size_t>(size.height),
                      sign::wall + std::u32string(width - 2, sign::road) + sign::wall);
    draft.rows.front() = draft.rows.back() = std::u32string(width, sign::wall);
    std::u32string& bottom = item(draft.rows, size.height - 2);
    bottom[1] = sign_of(CarId::first);
    bottom[width - 2] = sign_of(CarId::second);
    return draft;
}

TrackDraft field_of_1988() {
    constexpr std::array<Rect, 3> under_score_plates{{{0, 1, 6, 1}, {25, 1, 15, 1}, {58, 1, 6, 1}}};
    TrackDraft draft = walled(classic_field.size());
    for (const Rect plate : under_score_plates) {
        for (const Point cell : plate) {
            item(item(draft.rows, cell.y), cell.x) = sign::wall;
        }
    }
    return draft;
}

} // namespace

SharedTrack default_arena(const Ruleset& ruleset) {
    static const SharedTrack classic = check_track(field_of_1988()).track;
    static const SharedTrack modern =
        check_track(walled({screen_size.width, screen_size.height - 2})).track;
    return ruleset.field_of_1988 ? classic : modern;
}

} // namespace rally86
