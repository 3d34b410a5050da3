#include "games/racing/view/mode_view.hpp"
#include "screen/widgets/map_view.hpp"

namespace rally86 {

namespace {

const KeepAwayMode& keepaway_of(const Race& race) {
    return std::get<KeepAwayMode>(race.state().any_mode);
}

/// The carrier has the flag on its roof, and a ring of dots that fills up towards its next point.
/// While it is safe, a second ring turns round it.
class KeepAwayView final : public ModeView {
public:
    void draw_over_cars(const SpriteScene& scene) const override {
        constexpr Point to_the_flag{2, -10};
        const KeepAwayMode& mode = keepaway_of(scene.race);
        const std::optional<CarId> carrier = mode.carrier();
        if (!carrier) {
            return;
        }
        const Pose pose = scene.motion.pose_of(*carrier);
        const Point car = scene.pixel_of(pose);
        constexpr int dots = KeepAwayMode::cells_for_a_point;
        for (int dot = 0; dot < dots; ++dot) {
            const bool is_lit = dot < mode.cells_of(*carrier);
            scene.canvas.add(Sprite::dot(car + pixels_at_angle((dot + 0.5) / dots - 0.25, 12),
                                         is_lit ? 3 : 1, Colour::flag, pose.opacity));
        }
        if (mode.is_carrier_safe()) {
            draw_safe_ring(scene, car);
        }
        const bool waves = scene.has_effects && scene.race.turns() % 2 == 1;
        scene.canvas.add(Sprite::of(bitmap_named(waves ? "flag_2" : "flag_1"), car + to_the_flag,
                                    Colour::flag, pose.opacity));
    }

    void draw_cells(Canvas& canvas, Point origin, const Race& race) const override {
        const KeepAwayMode& mode = keepaway_of(race);
        if (!mode.carrier()) {
            return;
        }
        const Point car = origin + race.car(*mode.carrier()).at;
        const auto has_room = [&](Point offset) {
            return whole_screen.contains(car + offset) && is_bare_road(canvas[car + offset]);
        };
        for (const Point offset : {Point{0, -1}, Point{0, 1}, Point{1, 0}, Point{-1, 0}}) {
            if (has_room(offset)) {
                canvas.put(car + offset, U'⚑', {Colour::flag});
                break;
            }
        }
        for (const int side : {-1, 1}) {
            if (mode.is_carrier_safe() && has_room({side, 0})) {
                canvas.put(car + Point{side, 0}, side < 0 ? U'(' : U')', {Colour::flag});
            }
        }
    }

    std::optional<News> news(const Race& race, CarId id) const override {
        const KeepAwayMode& mode = keepaway_of(race);
        if (mode.carrier() != id) {
            return std::nullopt;
        }
        if (mode.must_steer(id)) {
            return News{Message{"race.steer"}};
        }
        if (mode.is_on_old_ground()) {
            return News{Message{"race.old_ground"}};
        }
        return std::nullopt;
    }

    Cue point_cue(const Race& /*race*/) const override { return Cue::point; }

private:
    static void draw_safe_ring(const SpriteScene& scene, Point car) {
        constexpr int dots = 24;
        const double turned = scene.has_effects ? scene.motion.time() / ticks_per_second : 0;
        for (int dot = 0; dot < dots; ++dot) {
            if (dot % 6 < 4) {
                scene.canvas.add(
                    Sprite::dot(car + pixels_at_angle(static_cast<double>(dot) / dots + turned, 17),
                                2, Colour::text));
            }
        }
    }
};

} // namespace

const ModeView& view_of(const KeepAwayMode& /*mode*/) {
    static const KeepAwayView view;
    return view;
}

} // namespace rally86
