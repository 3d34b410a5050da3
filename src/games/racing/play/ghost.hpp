#pragma once

#include "games/racing/series/match.hpp"
#include "games/racing/view/race_view.hpp"
#include "race/session/race_session.hpp"

namespace rally86 {

/// The best car of an earlier race, driven again beside the new one.
class Ghost {
public:
    explicit Ghost(const std::shared_ptr<const Replay>& run);

    /// Plays as many turns as a race has, unless it finishes first. `motion` is that of the race.
    void keep_up_with(const Race& race, const RaceMotion& motion);
    /// Call it in every tick of the view, with the view's motion after that tick.
    void tick(const RaceMotion& motion);
    /// Draws it, until it has finished.
    void draw(Canvas& canvas, const RaceView& view, const Context& context) const;

    /// Its finishing time, unless it never finished.
    std::optional<Ticks> time() const { return time_; }

    /// How much later than the ghost the first car of the race has come this far. It is negative if
    /// the car is ahead. Where there are no laps to measure, it changes with each point.
    Ticks gap() const { return gap_; }

private:
    RaceSession session_;
    CarId car_;
    CarMotion motion_;
    std::optional<Ticks> time_;
    /// The farthest that it had come after each turn, from turn 0.
    std::vector<int> progress_;
    int last_progress_ = 0;
    Ticks gap_ = 0;
};

/// A race alone against the ghost of a replay's best car, on its map and by its rules.
Match match_against(const Replay& run);

/// A gap as "+0.40" or "-1.25".
std::string gap_text(Ticks gap);

} // namespace rally86
