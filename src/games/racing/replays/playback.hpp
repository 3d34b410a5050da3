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
    /// True once the last turn has been played, and has come into sight.
    bool at_end() const { return !replay_->continues(race()) && view_.time_to_arrive() == 0; }

    /// Lets one tick of the race's own time pass. Returns the car turns that have come into sight.
    std::vector<CarTurn> tick(const Settings& settings, const Watcher& watcher);
    void interpolate(FineTicks lead) { view_.interpolate(lead); }
    /// Goes to the start of a turn, or as near as the replay reaches.
    void seek(int turn);

private:
    struct Bookmark {
        Race race;
        RaceView view;
    };

    void add_bookmark_if_due();

    SharedReplay replay_;
    Race outcome_;
    RaceSession session_;
    RaceView view_;
    /// The start of every so many turns that have been played, to go back from.
    std::vector<Bookmark> bookmarks_;
};

} // namespace rally86
