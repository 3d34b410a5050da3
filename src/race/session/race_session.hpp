#pragma once

#include "race/session/replay.hpp"

#include <functional>
#include <optional>

namespace rally86 {

/// Gives the keys of the car that is due, or nullopt if they are not known yet. A person, a
/// computer driver and a replay are each a source.
using InputSource = std::function<std::optional<CarInput>(const Race&)>;

/// Is told of each car turn, with the race as it stands afterwards.
using Watcher = std::function<void(const Race&, const CarTurn&)>;

/// Is told what happens in a race that is being shown.
struct RaceListener {
    /// Gets each car turn once it is revealed, and so can no longer be rolled back.
    Watcher on_revealed = {};
    /// Gets the predicted car turns that follow those, each time that they are predicted anew.
    Watcher on_predicted = {};
    /// Gets each event once, for sound and rumble. The events of this machine's own driving come at
    /// once, and the others when they are revealed.
    std::function<void(const CarTurn&)> on_feedback = {};
};

/// A race with a source of inputs for each car, a clock and a recording. It alone steps a race.
///
/// However it is run, it stops when the race is over, and at a car whose source has no input. That
/// car is asked again the next time.
class RaceSession {
public:
    /// No car has a source yet.
    explicit RaceSession(const RaceSetup& setup) : race_(setup), recording_{setup} {}

    const Race& race() const { return race_; }

    void set_source(CarId car, InputSource source) { sources_[car] = std::move(source); }

    /// Keeps the keys of every car turn. Call it before the first.
    void record(const PerCar<std::string>& names);
    const Replay& recording() const { return recording_; }

    /// Lets one tick pass, and plays the car turns that fall due in it.
    void tick(const Watcher& watcher = {});

    // These take no notice of the clock.
    void run_while(const std::function<bool(const Race&)>& goes_on, const Watcher& watcher = {});
    /// Runs until so many turns are complete.
    void run_to(int turns, const Watcher& watcher = {});
    void run_to_end(const Watcher& watcher = {});

    /// Carries on from a copy of this race that was made at another moment.
    void jump_to(const Race& moment) { race_ = moment; }

private:
    /// Plays one car turn. Returns false if it cannot.
    bool step(const Watcher& watcher);

    Race race_;
    PerCar<InputSource> sources_;
    Replay recording_;
    bool records_ = false;
    Ticks since_car_turn_ = 0;
};

} // namespace rally86
