#pragma once

#include "games/racing/series/match.hpp"
#include "games/racing/view/car_status.hpp"
#include "games/racing/view/race_view.hpp"

namespace rally86 {

/// Draws the scores, stalls, boosts and time, and the keys, on the top and bottom rows.
/// On a map that needs those rows, all but the scores give way to any road.
class Hud {
public:
    Hud(Canvas& canvas, const Race& race, const Context& context);

    /// `aside` takes the second car's place in a race of one.
    void draw_status(const Commentary& commentary, const std::optional<Remark>& aside = {}) const;
    /// `shared` are the keys in the middle, which are nobody's own. With over two cars, the remarks
    /// are in this row too.
    void draw_keys(const Match& match, const Commentary& commentary,
                   const std::vector<KeyHint>& shared) const;

private:
    /// Writes pieces from the left edge of an area, from its right edge inwards, or in the middle.
    void write(Rect area, Align side, const HudPieces& pieces) const;
    /// Writes in a car's half or quarter of a row.
    void write_for(CarId id, int row, const HudPieces& pieces) const;
    bool crowded() const { return race_.setup().cars > 2; }
    int room_for_a_car() const;
    HudPiece keys_of(const Match& match, CarId id) const;
    HudPiece footnote_of(const Match& match, CarId id, const Commentary& commentary) const;
    void draw_original_row() const;
    bool shows_only_original_row() const { return original_ && race_.ruleset().display_of_1988; }
    void clear_row(int row) const;
    bool is_road(Point at) const;

    /// In the 1988 theme, the original's row may have the top of the screen.
    int status_row() const;

    Canvas& canvas_;
    const Race& race_;
    const Context& context_;
    Point origin_;
    bool original_;
    /// The row of the original's score plates: the top of a map of its size, or of the screen.
    int original_row_;
};

/// What the action key does, such as "Space boost".
Message action_hint(Action action, const Message& key);

} // namespace rally86
