#pragma once

#include "audio/sound.hpp"
#include "games/racing/view/commentary.hpp"
#include "games/racing/view/sprite_scene.hpp"

namespace rally86 {

/// How a mode shows and sounds what only it has. It keeps no state of its own.
class ModeView {
public:
    virtual ~ModeView() = default;

    /// In a scenery: what lies under the cars, and what is over them.
    virtual void draw_under_cars(const SpriteScene& /*scene*/) const {}
    virtual void draw_over_cars(const SpriteScene& /*scene*/) const {}
    /// The same in a plain theme. It draws only on bare road.
    virtual void draw_cells(Canvas& /*canvas*/, Point /*origin*/, const Race& /*race*/) const {}

    virtual std::optional<News> news(const Race& /*race*/, CarId /*id*/) const {
        return std::nullopt;
    }
    /// True while a car's driver is to hear the alarm.
    virtual bool is_in_danger(const Race& /*race*/, CarId /*id*/) const { return false; }
    virtual Cue point_cue(const Race& race) const {
        return mode_of(race.setup().kind()).counts_laps ? Cue::lap : Cue::flag;
    }
};

const ModeView& view_of_mode(const Race& race);

// Each is in a file of its own.
const ModeView& view_of(const KnockoutMode& mode);
const ModeView& view_of(const KeepAwayMode& mode);

} // namespace rally86
