#pragma once

#include "games/racing/hud/hud_writer.hpp"

namespace rally86 {

/// A few words for the end of the drivers' row, such as the gap to a ghost.
struct HudAside {
    Message message;
    Colour colour = Colour::dim;
};

/// Draws the drivers on the top row, and the keys and the time on the bottom row. On a map that
/// needs those rows, all but the signs and the scores give way to any road.
class Hud {
public:
    Hud(Canvas& canvas, const RaceView& view, const Context& context);

    void draw_drivers(const PerCar<std::string>& names,
                      const std::optional<HudAside>& aside = {}) const;
    void draw_footer(const std::vector<KeyHint>& keys) const;

private:
    void draw_original_row() const;
    /// In the 1988 theme, the original's row may have the top of the screen.
    int drivers_row() const;

    HudWriter writer_;
    const RaceView& view_;
    const Context& context_;
    bool original_;
    /// The row of the original's score plates: the top of a map of its size, or of the screen.
    int original_row_;
};

/// True if a race shows nothing but what the game of 1988 did.
bool shows_only_the_original(const Race& race, const Settings& settings);

/// The time that a race has taken, as its clock shows it.
std::string clock_text(const Race& race);

} // namespace rally86
