#include "net/shared_race.hpp"

#include "race/race_checksum.hpp"

namespace rally86 {

SharedRace::SharedRace(const Replay& start, OwnCars own, Ticks input_delay)
    : own_(own), input_delay_(input_delay), confirmed_(start.setup), revealed_(start.setup),
      shown_(confirmed_.race()) {
    const InputSource final_inputs = [this](const Race& race) {
        return log_.final_input(race.due(), race.turns());
    };
    for (const CarId car : shown_.cars()) {
        confirmed_.set_source(car, final_inputs);
        revealed_.set_source(car, final_inputs);
    }
    confirmed_.record(start.names);
}

int SharedRace::car_turns_due_by(Ticks time) const {
    const RaceSetup& setup = shown_.setup();
    int car_turns = time / turn_ticks(setup.speed) * setup.cars;
    while (shown_.time_after(car_turns + 1) <= time) {
        ++car_turns;
    }
    return car_turns;
}

std::optional<CarInput> SharedRace::known_input(int car_turn) const {
    return log_.known_input(shown_.due_after(car_turn), car_turn / shown_.setup().cars);
}

int SharedRace::known_car_turns() const {
    int car_turns = confirmed().state().car_turns;
    while (known_input(car_turns)) {
        ++car_turns;
    }
    return car_turns;
}

int SharedRace::turn_in(Ticks ticks) const {
    return (clock_.time() + input_delay_ + ticks) / turn_ticks(shown_.setup().speed) + 1;
}

bool SharedRace::drives(CarId car) const {
    return next_turn(car) && turn_in(0) >= driving_[car]->from;
}

std::optional<int> SharedRace::next_turn(CarId car) const {
    const std::optional<DrivingSpan>& driving = driving_[car];
    if (!driving) {
        return std::nullopt;
    }
    const int turn = std::max({driving->from, log_.count(car), log_.pending(car).end()});
    const bool has_room = count_of(log_.pending(car).inputs) < longest_run;
    return turn < driving->until && has_room ? std::optional{turn} : std::nullopt;
}

void SharedRace::drive(Ticks limit) {
    if (desynced_ || revealed().over()) {
        waiting_ = false;
        return;
    }
    const Ticks overdue = clock_.time() - shown_.time_after(known_car_turns() + 1);
    const bool racing = clock_.is_running() && clock_.countdown() == 0;
    waiting_ = racing && overdue >= limit && !confirmed().over();
    if (!waiting_) {
        clock_.tick();
    }
    if (racing && !confirmed().over()) {
        take_inputs();
    }
}

void SharedRace::take_inputs() {
    // A machine that is far behind makes no inputs until it has caught up.
    const int first = confirmed().state().car_turns;
    const int end = std::min(car_turns_due_by(clock_.time() + input_delay_), first + longest_run);
    for (int car_turn = first; car_turn < end; ++car_turn) {
        const CarId car = shown_.due_after(car_turn);
        if (const int turn = car_turn / shown_.setup().cars; next_turn(car) == turn) {
            log_.add_pending(car, turn, input_from_source(car, car_turn));
            if (driving_[car]->stands_in) {
                stand_in_car_turns_.insert(car_turn);
            }
        }
    }
}

CarInput SharedRace::input_from_source(CarId car, int car_turn) {
    const Race ahead = predict(revealed(), log_, {.predicted = car_turn, .known = car_turn});
    if (!sources_[car] || ahead.over()) {
        return {};
    }
    OwnCars driven;
    driven[car] = true;
    return sources_[car](fit_to_show(ahead, revealed(), driven)).value_or(CarInput{});
}

void SharedRace::skip_to_end() {
    Race race = confirmed();
    while (!race.over()) {
        const CarId car = race.due();
        if (log_.count(car) == race.turns()) {
            const std::optional<CarInput> input =
                sources_[car] ? sources_[car](race) : std::nullopt;
            log_.accept(car, {race.turns(), {input.value_or(CarInput{})}});
        }
        race.play(log_.final_input(car, race.turns()).value());
    }
    clock_.skip_to(race.elapsed());
}

void SharedRace::confirm() {
    compare_checksum();
    confirmed_.run_while([this](const Race& /*race*/) { return !desynced_; },
                         [this](const Race& race, const CarTurn& car_turn) {
                             count_stand_in_turn(race, car_turn.car);
                             compare_checksum();
                         });
}

void SharedRace::count_stand_in_turn(const Race& race, CarId car) {
    const int played = race.state().car_turns;
    const bool stood_in = stand_in_car_turns_.erase(played - 1) > 0;
    const bool had_finished = race.car(car).finished_at.value_or(played) < played;
    int& turns = stand_in_turns_[car];
    turns += stood_in && !had_finished ? 1 : 0;
    if (turns > 0 && !had_finished) {
        const bool drove_over_a_tenth = 10 * turns > race.turns_begun();
        stand_ins_[car] = stood_in || drove_over_a_tenth;
    }
}

SyncCheck SharedRace::sync_check() const {
    return {confirmed().state().car_turns, checksum_of(confirmed()), stand_ins_};
}

void SharedRace::expect(const SyncCheck& sync_check) {
    expected_ = sync_check;
    stand_ins_ = sync_check.stand_ins;
}

void SharedRace::compare_checksum() {
    if (!expected_) {
        return;
    }
    const int still_to_play = expected_->car_turns - confirmed().state().car_turns;
    const bool has_ended_early = still_to_play > 0 && confirmed().over();
    if (has_ended_early || (still_to_play == 0 && sync_check() != *expected_)) {
        desynced_ = true;
    } else if (still_to_play == 0) {
        agreed_car_turns_ = expected_->car_turns;
    }
    if (still_to_play <= 0) {
        expected_.reset();
    }
}

void SharedRace::present(Ticks hold_back) {
    changed_ = false;
    if (desynced_) {
        return;
    }
    const int car_turns = confirmed().state().car_turns;
    const bool has_unverified_end = confirmed().over() && agreed_car_turns_ != car_turns;
    confirmed_lately_.push_back(has_unverified_end ? car_turns - 1 : car_turns);
    while (count_of(confirmed_lately_) > hold_back + 1) {
        confirmed_lately_.pop_front();
    }
    reveal(std::min(confirmed_lately_.front(), car_turns_due_by(clock_.time())));

    const Horizon now = horizon();
    changed_ = changed_ || now != shown_horizon_ || log_.changes() != shown_changes_;
    if (changed_) {
        shown_horizon_ = now;
        shown_changes_ = log_.changes();
        // The rollback: the last prediction is dropped, and made again from the revealed race.
        const Race predicted =
            predict(revealed(), log_, now, [this](const Race& race, const CarTurn& car_turn) {
                emit_early_feedback(race, car_turn);
                if (listener_.on_predicted) {
                    listener_.on_predicted(race, car_turn);
                }
            });
        shown_ = fit_to_show(predicted, revealed(), own_);
    }
}

void SharedRace::reveal(int car_turns) {
    const auto is_behind = [car_turns](const Race& race) {
        return race.state().car_turns < car_turns;
    };
    revealed_.run_while(is_behind, [this](const Race& race, const CarTurn& car_turn) {
        changed_ = true;
        if (listener_.on_revealed) {
            listener_.on_revealed(race, car_turn);
        }
        if (is_recent(race)) {
            emit_feedback(car_turn, race.state().car_turns);
        }
        early_feedback_.erase(race.state().car_turns);
    });
}

// A missing input is predicted only if a local car's move falls due after it.
Horizon SharedRace::horizon() const {
    const int first = revealed().state().car_turns;
    const int due = std::min(car_turns_due_by(clock_.time()), first + longest_run);
    Horizon found{.predicted = first, .known = due};
    for (int car_turn = first; car_turn < due; ++car_turn) {
        if (own_[shown_.due_after(car_turn)] && known_input(car_turn)) {
            found.predicted = car_turn;
        }
    }
    return found;
}

void SharedRace::emit_early_feedback(const Race& race, const CarTurn& car_turn) {
    const int number = race.state().car_turns;
    if (own_[car_turn.car] && !early_feedback_.contains(number)) {
        const CarTurn driving = driving_events(car_turn);
        emit_feedback(driving, number);
        early_feedback_.emplace(number, driving);
    }
}

void SharedRace::emit_feedback(const CarTurn& car_turn, int number) const {
    const auto earlier = early_feedback_.find(number);
    CarTurn fresh{.car = car_turn.car, .given_items = car_turn.given_items};
    for (const RaceEvent& event : car_turn.events) {
        if (earlier == early_feedback_.end() || !earlier->second.has(event)) {
            fresh.report(event);
        }
    }
    if (listener_.on_feedback) {
        listener_.on_feedback(fresh);
    }
}

} // namespace rally86
