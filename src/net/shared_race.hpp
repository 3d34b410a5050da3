#pragma once

#include "net/prediction.hpp"
#include "net/race_clock.hpp"

#include <deque>
#include <map>
#include <set>

namespace rally86 {

/// The turns for which this machine makes a car's inputs.
struct DrivingSpan {
    int from = 0;
    int until = most_replay_turns;
    /// The computer makes them in a guest's place.
    bool stands_in = false;
};

/// The prediction window: how far the clock may run past a missing input before the race waits.
inline constexpr Ticks prediction_limit = ticks_per_second / 4;

/// Rollback netcode: one machine's side of a network race. It keeps three states of the race:
///
/// - *confirmed* has every car turn whose input is final;
/// - *revealed* trails the confirmed state, never passes the clock, and is never rolled back;
/// - *shown* runs on from the revealed state to the present, with missing inputs predicted.
///
/// The rollback happens in `present`. Whenever an input arrives or a car turn falls due, it
/// discards the shown state, and `predict` simulates it again from a copy of the revealed one.
class SharedRace {
public:
    /// Each input is read `input_delay` ticks before its turn, which hides that much latency.
    SharedRace(const Replay& start, OwnCars own, Ticks input_delay);
    SharedRace(const SharedRace&) = delete;
    SharedRace& operator=(const SharedRace&) = delete;

    const Race& confirmed() const { return confirmed_.race(); }
    const Race& revealed() const { return revealed_.race(); }
    const Race& shown() const { return shown_; }
    const Replay& recording() const { return confirmed_.recording(); }

    /// A source sees the race as it would be shown at its turn. A car with no source stands still.
    void set_source(CarId car, InputSource source) { sources_[car] = std::move(source); }
    void set_listener(RaceListener listener) { listener_ = std::move(listener); }

    Ticks countdown() const { return clock_.countdown(); }
    /// True if the clock stalled in the last tick, because an input was missing.
    bool is_waiting() const { return waiting_; }
    /// True if this machine makes a car's inputs just now.
    bool drives(CarId car) const;
    /// True if the last tick changed what is shown.
    bool has_changed() const { return changed_; }
    /// False for a moment that is being caught up on after an outage, and so gets no feedback.
    bool is_recent(const Race& moment) const {
        return clock_.time() - moment.elapsed() < ticks_per_second;
    }
    /// True once a checksum has differed, here or on another machine.
    bool is_desynced() const { return desynced_; }
    /// The cars that the computer drove in a guest's place on their last turn, or on more than a
    /// tenth of their turns. Once the revealed race is over, every machine has the same.
    const StandIns& stand_ins() const { return stand_ins_; }

    // The rest is for `Host` and `Guest` only.
    InputLog& log() { return log_; }
    RaceClock& clock() { return clock_; }
    void set_driving(CarId car, std::optional<DrivingSpan> driving) { driving_[car] = driving; }
    /// The first turn whose inputs will not have been taken so many ticks from now.
    int turn_in(Ticks ticks) const;
    /// The car that the race is waiting for.
    CarId awaited() const { return confirmed().due_after(known_car_turns()); }

    /// Advances the clock by a tick, unless a missing input is `limit` ticks overdue. Then reads
    /// the inputs that fall due, and logs them as pending.
    void drive(Ticks limit);
    /// For the host. Makes all the inputs that are left at once, and sets the clock to the end.
    void skip_to_end();
    /// Plays the inputs that are final.
    void confirm();
    /// Rolls back, and predicts up to the clock. A car turn is revealed only `hold_back` ticks
    /// after it was confirmed, so that a machine with less latency has no advantage.
    void present(Ticks hold_back);

    SyncCheck sync_check() const;
    /// Stores the host's checksum, to check for a desync once the confirmed race gets that far.
    void expect(const SyncCheck& sync_check);
    /// For the host, which has no checksum to wait for. A guest reveals the last car turn only once
    /// its checksum there has matched the host's.
    void mark_end_verified() { agreed_car_turns_ = confirmed().state().car_turns; }
    void mark_desynced() { desynced_ = true; }

private:
    int car_turns_due_by(Ticks time) const;
    /// The number of car turns before the first whose input is missing.
    int known_car_turns() const;
    std::optional<CarInput> known_input(int car_turn) const;
    /// The turn whose input this machine makes next for a car, if any.
    std::optional<int> next_turn(CarId car) const;
    void take_inputs();
    CarInput input_from_source(CarId car, int car_turn);
    void count_stand_in_turn(const Race& race, CarId car);
    void compare_checksum();

    void reveal(int car_turns);
    Horizon horizon() const;
    void emit_early_feedback(const Race& race, const CarTurn& car_turn);
    void emit_feedback(const CarTurn& car_turn, int number) const;

    OwnCars own_;
    Ticks input_delay_;
    InputLog log_;
    RaceClock clock_;
    PerCar<InputSource> sources_;
    PerCar<std::optional<DrivingSpan>> driving_;
    RaceListener listener_;
    bool waiting_ = false;

    RaceSession confirmed_;
    std::optional<SyncCheck> expected_;
    int agreed_car_turns_ = 0;
    bool desynced_ = false;
    /// The car turns whose inputs a stand-in has made, and that are not yet confirmed.
    std::set<int> stand_in_car_turns_;
    /// Only the host counts these. It sends the guests the resulting `stand_ins_`.
    PerCar<int> stand_in_turns_ = {};
    StandIns stand_ins_ = {};

    RaceSession revealed_;
    /// The number of confirmed car turns at each of the last few ticks, the oldest first.
    std::deque<int> confirmed_lately_;

    Race shown_;
    /// What `shown_` was predicted from.
    Horizon shown_horizon_;
    std::size_t shown_changes_ = 0;
    bool changed_ = false;
    /// The feedback already given for local car turns that are not yet revealed, by their number.
    std::map<int, CarTurn> early_feedback_;
};

} // namespace rally86
