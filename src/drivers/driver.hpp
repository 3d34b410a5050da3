#pragma once

#include "drivers/manoeuvres.hpp"
#include "drivers/skill.hpp"
#include "race/session/race_session.hpp"

namespace rally86 {

/// A computer driver. It presses a person's five keys, and knows only what is on the screen.
class Driver {
public:
    Driver(const Race& race, CarId id, Level level);

    /// The keys for its turn, which must be the one that is due.
    CarInput drive(const Race& race);

private:
    /// Takes in what has happened since its last turn.
    void catch_up(const Race& race);
    Point boost_step(const Outlook& outlook, const Race& race);
    bool decides_to_boost(const Outlook& outlook, const Race& race);
    Point careful_step(const Outlook& outlook, const Race& race);
    Point step_when_blocked(const Outlook& outlook, const Race& race);
    Point with_flaws(Point step, const Outlook& outlook, const Race& race);
    /// The step of a bend that it takes too early or too late, if it mistimes this one.
    std::optional<Point> mistimed(Point step, const Outlook& outlook);
    Point go_on_too_long();
    bool lifts_off(Point step, const Race& race);

    CarId id_;
    Level level_;
    Flaws flaws_;
    Guide guide_;
    Random random_;
    Point heading_;
    /// A way round the other cars, away from them, or through a boost.
    Plan plan_;
    /// The plan is for a boost, and must be dropped when that ends.
    bool boosting_ = false;
    /// The turns that it will stand still for.
    int pause_ = 0;
    /// The turns for which it will yet go straight on, having missed a bend.
    int late_by_ = 0;
    /// It has already been decided whether the next bend is mistimed.
    bool bend_decided_ = false;
    /// The time that its level has still to lose by lifting off, in hundredths of a turn.
    int time_to_lose_ = 0;
    int turns_blocked_ = 0;
    int retreats_ = 0;
    int turns_boost_unused_ = 0;
    int score_ = 0;
    /// The turns for which it has held its item.
    int turns_holding_ = 0;
};

/// A computer driver as a source of inputs. It takes up the race where it stands.
InputSource driver_source(const Race& race, CarId car, Level level);

/// Makes a computer driver the source of a car's inputs.
void set_driver(RaceSession& session, CarId car, Level level);

} // namespace rally86
