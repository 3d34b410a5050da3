#pragma once

#include "games/racing/view/race_view.hpp"
#include "race/replay.hpp"

namespace rally86 {

/// A replay being shown, which can go to any turn.
class Playback {
public:
    explicit Playback(Replay replay);

    const Replay& replay() const { return replay_; }
    const Race& race() const { return now_.race; }
    const RaceView& view() const { return now_.view; }
    /// The race as it will end.
    const Race& outcome() const { return outcome_; }
    bool at_end() const { return !replay_.continues(now_.race); }

    /// Plays one half-turn, unless it is at the end.
    std::optional<HalfTurn> advance();
    /// Goes to the start of a turn, or as near as the replay reaches.
    void seek(int turn);

private:
    struct Moment {
        Race race;
        RaceView view;
    };

    Replay replay_;
    Race outcome_;
    Moment now_;
    /// The start of every so many turns that have been played, to go back from.
    std::vector<Moment> bookmarks_;
};

} // namespace rally86
