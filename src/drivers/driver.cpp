#include "drivers/driver.hpp"

#include "drivers/escape.hpp"
#include "drivers/tactics.hpp"

#include <utility>

namespace rally86 {

namespace {

Point take_step(Plan& plan) {
    const Point step = plan.back();
    plan.pop_back();
    return step;
}

/// Up to `length` steps that each lead farther from the other cars, chosen by chance.
Plan retreat(const Outlook& outlook, const Terrain& terrain, int length, Random& random) {
    const CellSet crowd = CellSet::of(outlook.rivals);
    const Reach from_rivals =
        Reach::from(terrain, crowd.empty() ? CellSet{outlook.here.at} : crowd);
    Plan plan;
    for (Spot spot = outlook.here; count_of(plan) < length;) {
        std::vector<Point> away;
        for (const Point step : all_steps) {
            const auto next = outlook.after(spot, step);
            if (next && from_rivals.moves_at(next->at) > from_rivals.moves_at(spot.at)) {
                away.push_back(step);
            }
        }
        if (away.empty()) {
            break;
        }
        plan.insert(plan.begin(), random.pick(away));
        spot = outlook.after(spot, plan.front()).value_or(spot);
    }
    return plan;
}

} // namespace

Driver::Driver(const Race& race, CarId id, Level level)
    : id_(id), level_(level), flaws_(level_flaws[level]), guide_(race, id),
      random_(Random{race.setup().seed ^ sign_of(id) * Seed{0x1'0000'0001}}.next()) {}

void Driver::catch_up(const Race& race) {
    const Car& car = race.car(id_);
    const bool boost_just_ended = boosting_ && !car.boost.active();
    boosting_ = car.boost.active();
    // The plan of a boost does not last while its target drives on.
    if (boost_just_ended || (boosting_ && race.mode().carrier())) {
        plan_.clear();
    }
    if (guide_.update(race)) {
        plan_.clear();
        pause_ = random_.within(flaws_.reaction);
        time_to_lose_ = -100 * pause_;
    }
    if (score_ != car.score) {
        score_ = car.score;
        retreats_ = 0;
    }
    turns_holding_ = car.kit.item ? turns_holding_ + 1 : 0;
    if (car.is_waiting()) {
        // Like a person, it has better and worse rounds. The score has no part in that.
        flaws_ = level_flaws[stepped(level_, random_.within({-2, 2}))];
    }
}

CarInput Driver::drive(const Race& race) {
    catch_up(race);
    const Car& car = race.car(id_);
    if (car.held && !car.is_waiting()) {
        return {};
    }
    const bool carried = car.kit.tow_left > 0 || car.kit.skid_left > 0 || car.sliding || car.held;
    if (car.stall > 0 || pause_ > 0 || carried || car.finished_at) {
        pause_ = std::max(pause_ - 1, 0);
        heading_ = {};
        late_by_ = 0;
        if (carried) {
            plan_.clear();
        }
        // It cannot lift off on ice, so it makes up for that afterwards.
        time_to_lose_ += car.sliding ? flaws_.lift : 0;
        return {};
    }

    if (const std::optional<Point> ram = ramming_step(race, id_)) {
        plan_.clear();
        heading_ = lifts_off(*ram, race) ? Point{} : *ram;
        return CarInput::towards(heading_);
    }
    const Outlook outlook{guide_, guide_.start(race), race.rivals_of(id_)};
    const bool fires = decides_to_boost(outlook, race);
    if (fires) {
        heading_ = take_step(plan_);
    } else {
        heading_ = car.boost.active() ? boost_step(outlook, race) : careful_step(outlook, race);
    }
    boosting_ = boosting_ || fires;
    const bool uses_item = car.kit.item && !car.action_held && random_.chance(flaws_.action) &&
                           is_time_for_item(race, id_, turns_holding_);
    return CarInput::towards(heading_) | CarInput{.action = fires || uses_item};
}

bool Driver::decides_to_boost(const Outlook& outlook, const Race& race) {
    constexpr int perfect = 2 * Boost::car_turns;
    constexpr int worthwhile = 8;
    const auto flag = race.flag();
    const Car& car = race.car(id_);
    const bool has_boost = race.ruleset().action == Action::fires_boost
                               ? car.boost.ready()
                               : car.kit.item == Item::boost && !car.boost.active();
    if (!has_boost || !race.may_boost(id_) || car.action_held || !plan_.empty() ||
        !random_.chance(flaws_.action)) {
        return false;
    }
    // A flag that is near, or that another car is sure to reach first, is not worth it.
    const auto gets_there_first = [&](Point rival) {
        return distance(rival, *flag) + Boost::car_turns < outlook.here.cost;
    };
    if (flag &&
        (outlook.here.cost < perfect || std::ranges::any_of(outlook.rivals, gets_there_first))) {
        return false;
    }
    // It waits for a straight, but settles for less as time passes, since the next boost does not
    // start to charge until this one is used.
    BoostPlan plan = plan_boost(outlook, Boost::car_turns, flag);
    if (plan.gain < std::max(perfect - turns_boost_unused_++ / 3, worthwhile)) {
        return false;
    }
    turns_boost_unused_ = 0;
    plan_ = std::move(plan.steps);
    return true;
}

Point Driver::boost_step(const Outlook& outlook, const Race& race) {
    if (plan_.empty() || !after_double(outlook, outlook.here, plan_.back())) {
        plan_ = plan_boost(outlook, race.car(id_).boost.car_turns_left(), race.flag()).steps;
    }
    return take_step(plan_);
}

Point Driver::careful_step(const Outlook& outlook, const Race& race) {
    if (!plan_.empty() && outlook.after(outlook.here, plan_.back())) {
        return take_step(plan_);
    }
    plan_.clear();
    const auto step = best_step(outlook, heading_);
    if (!step) {
        return step_when_blocked(outlook, race);
    }
    turns_blocked_ = 0;
    const bool alert = race.ruleset().slipstream && random_.chance(flaws_.alertness);
    return with_flaws(alert ? tactical_step(outlook, race, id_, *step) : *step, outlook, race);
}

// It takes a short way round at once, and a long one only when the other car stays put. With no
// way round, as when two meet in a corridor, it backs off after a while, and farther each time.
Point Driver::step_when_blocked(const Outlook& outlook, const Race& race) {
    constexpr int short_way = 4;
    constexpr int patience = 12;
    // Where a car that stays put turns hollow, waiting for that beats any longer way.
    const int long_way = race.ruleset().no_blocking ? Headway::patience - patience : no_way;
    ++turns_blocked_;
    plan_ = way_round(outlook, turns_blocked_ % patience == 0 ? long_way : short_way);
    if (plan_.empty() && turns_blocked_ > 2 * patience && random_.chance(10)) {
        plan_ =
            retreat(outlook, race.field().terrain, random_.within({2, 8 * ++retreats_}), random_);
        turns_blocked_ = 0;
    }
    return plan_.empty() ? Point{} : take_step(plan_);
}

// A person loses time at bends, by turning too early or too late. What that costs is up to the
// map: little on a wide road, and a graze or a crash on a narrow one.
Point Driver::with_flaws(Point step, const Outlook& outlook, const Race& race) {
    if (const auto wrong = mistimed(step, outlook)) {
        const bool blocked = !race.can_step(id_, *wrong);
        const auto astray = guide_.after(outlook.here, *wrong);
        const bool carried_into_wall = astray && astray->by != nullptr && astray->by->crashes;
        const bool crashes = blocked ? !race.graze_for(id_, *wrong) : carried_into_wall;
        if (crashes && !random_.chance(flaws_.crash)) {
            pause_ = random_.within(flaws_.pause);
            return {};
        }
        // No mistake spoils a lap, or scores one that was not driven.
        if (blocked || astray) {
            return *wrong;
        }
    }
    return lifts_off(step, race) ? Point{} : step;
}

std::optional<Point> Driver::mistimed(Point step, const Outlook& outlook) {
    if (heading_ == Point{} || flaws_.mistime == 0) {
        late_by_ = 0;
        return std::nullopt;
    }
    if (late_by_ > 0) {
        return go_on_too_long();
    }

    if (step != heading_) {
        const bool decided = std::exchange(bend_decided_, false);
        if (decided || !random_.chance(flaws_.mistime)) {
            return std::nullopt;
        }
        late_by_ = random_.within({1, flaws_.lateness});
        return go_on_too_long();
    }

    const Outlook from_next{guide_, outlook.after(outlook.here, step).value(), outlook.rivals};
    const auto next_step = best_step(from_next, heading_);
    if (next_step && next_step != heading_ && random_.chance(flaws_.mistime / 2)) {
        bend_decided_ = true;
        return next_step;
    }
    return std::nullopt;
}

// When it sees that it has overshot, it stops to find its way again.
Point Driver::go_on_too_long() {
    if (--late_by_ == 0) {
        pause_ = random_.within(flaws_.pause);
    }
    return heading_;
}

// It lifts off more with a wall in sight than on an open road, and at a bend if it can.
bool Driver::lifts_off(Point step, const Race& race) {
    constexpr int sight = 6;
    bool wall_ahead = false;
    for (int moves = 1; moves <= sight; ++moves) {
        wall_ahead =
            wall_ahead || !race.field().terrain.open.contains(race.car(id_).at + step * moves);
    }
    const int lift = flaws_.lift * (wall_ahead ? 220 : 70) / 100;
    const bool at_bend = step != heading_ && heading_ != Point{};
    time_to_lose_ += lift;
    if (flaws_.lift == 0 ||
        time_to_lose_ < 100 * (at_bend ? flaws_.pause.least : 2 * flaws_.pause.most)) {
        return false;
    }
    pause_ = random_.within(flaws_.pause) - 1;
    time_to_lose_ -= 100 * (pause_ + 1) + lift;
    return true;
}

InputSource driver_source(const Race& race, CarId car, Level level) {
    return
        [driver = Driver{race, car, level}](const Race& now) mutable { return driver.drive(now); };
}

void set_driver(RaceSession& session, CarId car, Level level) {
    session.set_source(car, driver_source(session.race(), car, level));
}

} // namespace rally86
