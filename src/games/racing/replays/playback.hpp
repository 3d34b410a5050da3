#pragma once

#include "games/racing/view/race_view.hpp"
#include "race/session/replaying.hpp"

namespace rally86 {

/// A replay being shown, which can go to any turn.
class Playback {
public:
    explicit Playback(Replay replay);

    const Replay& replay() const { return *replay_; }
    const Race& race() const { return session_.race(); }
    const RaceView& view() const { return view_; }
    /// The race as it will end.
    const Race& outcome() const { return outcome_; }
    bool at_end() const { return !replay_->continues(race()); }

    /// Lets one tick of the race's own time pass.
    void tick(const Watcher& watcher);
    /// Goes to the start of a turn, or as near as the replay reaches.
    void seek(int turn);

private:
    struct Bookmark {
        Race race;
        RaceView view;
    };

    /// Updates the view and the bookmarks.
    void update(const Race& race, const CarTurn& car_turn);

    SharedReplay replay_;
    Race outcome_;
    RaceSession session_;
    RaceView view_;
    /// The start of every so many turns that have been played, to go back from.
    std::vector<Bookmark> bookmarks_;
};

} // namespace rally86
