#include "games/racing/view/mode_view.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

namespace {

const KnockoutMode& knockout_of(const Race& race) {
    return std::get<KnockoutMode>(race.state().any_mode);
}

/// A red line chases the cars at the limit, and tags tell each driver how the round stands.
class KnockoutView final : public ModeView {
public:
    void draw_under_cars(const SpriteScene& scene) const override {
        // The line has a glow that fades out behind it.
        constexpr std::array opacities{90, 48, 28, 14};
        for (int behind = 0; behind < count_of(opacities); ++behind) {
            for (const LapSpot spot : knockout_of(scene.race).limit_line(scene.race, behind)) {
                scene.canvas.add({Rect::of(cell_size, scene.corner + corner_of_cell(spot.cell)),
                                  Filled{}, Colour::danger, item(opacities, behind)});
            }
        }
    }

    void draw_cells(Canvas& canvas, Point origin, const Race& race) const override {
        for (const LapSpot spot : knockout_of(race).limit_line(race)) {
            if (is_bare_road(canvas[origin + spot.cell])) {
                canvas.put(origin + spot.cell, U'▒', {Colour::danger});
            }
        }
    }

    std::optional<News> news(const Race& race, CarId id) const override {
        const KnockoutMode& mode = knockout_of(race);
        if (mode.is_out(id)) {
            return News{Message{"race.out"}, true};
        }
        switch (mode.phase()) {
        case KnockoutMode::Phase::decided:
            return News{Message{mode.is_round_empty() ? "race.no_point" : "race.round_won"},
                        !mode.is_round_empty()};
        case KnockoutMode::Phase::lining_up:
            return News{Message{is_one_point_short(race, id) ? "race.match_point" : "race.ready"},
                        is_one_point_short(race, id)};
        case KnockoutMode::Phase::racing: break;
        }
        return is_in_danger(race, id) ? std::optional{News{Message{"race.faster"}}} : std::nullopt;
    }

    bool is_in_danger(const Race& race, CarId id) const override {
        constexpr int close_to_the_line = 5;
        const KnockoutMode& mode = knockout_of(race);
        const int gap = mode.gap_of(race, id);
        return !race.car(id).held && gap > 0 && mode.limit() - gap <= close_to_the_line;
    }

    Cue point_cue(const Race& /*race*/) const override { return Cue::lap; }
};

} // namespace

const ModeView& view_of(const KnockoutMode& /*mode*/) {
    static const KnockoutView view;
    return view;
}

} // namespace rally86
