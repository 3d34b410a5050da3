#include "drivers/driver.hpp"

namespace rally86 {

namespace {

Point take_step(Plan& plan) {
    const Point step = plan.back();
    plan.pop_back();
    return step;
}

/// Up to `length` steps that each lead farther from the other cars, chosen by chance.
Plan retreat(const Outlook& outlook, const Terrain& terrain, int length, Random& random) {
    CellSet crowd;
    for (const Point rival : outlook.rivals) {
        crowd.insert(rival);
    }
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

const Driver::Flaws& Driver::flaws_of(Level level) {
    static constexpr EnumMap<Level, Flaws> flaws{
        {{{.reaction = {6, 12}, .dawdle = 95, .pause = {3, 8}, .wide = 35, .crash = 14, .boost = 0},
          {.reaction = {2, 5}, .dawdle = 26, .pause = {1, 4}, .wide = 20, .crash = 7, .boost = 4},
          {.reaction = {}, .pause = {}, .boost = 100}}}};
    return flaws[level];
}

Driver::Driver(const Race& race, CarId id, Level level)
    : id_(id), flaws_(flaws_of(level)), guide_(race, id),
      random_(Random{race.setup().seed ^ sign_of(id) * Seed{0x1'0000'0001}}.next()) {}

Pad Driver::drive(const Race& race) {
    const Car& car = race.car(id_);
    const bool boost_just_ended = boosting_ && !car.boost.active();
    boosting_ = car.boost.active();
    if (boost_just_ended) {
        plan_.clear();
    }
    if (guide_.look(race)) {
        plan_.clear();
        pause_ = random_.within(flaws_.reaction);
        debt_ = -100 * pause_;
    }
    if (score_ != car.score) {
        score_ = car.score;
        retreats_ = 0;
    }
    if (car.stall > 0 || pause_ > 0) {
        pause_ = std::max(pause_ - 1, 0);
        heading_ = {};
        return {};
    }

    const Outlook outlook{guide_, guide_.start(race), race.rivals_of(id_)};
    const bool fires = decides_to_boost(outlook, race);
    if (fires) {
        heading_ = take_step(plan_);
    } else {
        heading_ = car.boost.active() ? boost_step(outlook, race) : careful_step(outlook, race);
    }
    boosting_ = boosting_ || fires;
    return Pad::towards(heading_) | Pad{.action = fires};
}

bool Driver::decides_to_boost(const Outlook& outlook, const Race& race) {
    constexpr int perfect = 2 * Boost::half_turns;
    constexpr int worthwhile = 8;
    const auto flag = race.field().flag;
    if (race.ruleset().action != Action::fires_boost || !race.car(id_).boost.ready() ||
        !plan_.empty() || !random_.chance(flaws_.boost)) {
        return false;
    }
    // A flag that is near, or that another car is sure to reach first, is not worth it.
    const auto gets_there_first = [&](Point rival) {
        return distance(rival, *flag) + Boost::half_turns < outlook.here.cost;
    };
    if (flag &&
        (outlook.here.cost < perfect || std::ranges::any_of(outlook.rivals, gets_there_first))) {
        return false;
    }
    // It holds out for a straight, but less and less, as the wait for the next boost has not begun.
    BoostPlan plan = plan_boost(outlook, Boost::half_turns, flag);
    if (plan.gain < std::max(perfect - turns_boost_unused_++ / 3, worthwhile)) {
        return false;
    }
    turns_boost_unused_ = 0;
    plan_ = std::move(plan.steps);
    return true;
}

Point Driver::boost_step(const Outlook& outlook, const Race& race) {
    if (plan_.empty() || !after_double(outlook, outlook.here, plan_.back())) {
        plan_ = plan_boost(outlook, race.car(id_).boost.half_turns_left(), race.field().flag).steps;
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
    return with_flaws(*step, race);
}

// It takes a short way round at once, and a long one only when the other car stays put. With no
// way round, as when two meet in a corridor, it backs off after a while, and farther each time.
Point Driver::step_when_blocked(const Outlook& outlook, const Race& race) {
    constexpr int short_way = 4;
    constexpr int patience = 12;
    ++turns_blocked_;
    plan_ = way_round(outlook, turns_blocked_ % patience == 0 ? no_way : short_way);
    if (plan_.empty() && turns_blocked_ > 2 * patience && random_.chance(10)) {
        plan_ =
            retreat(outlook, race.field().terrain, random_.within({2, 8 * ++retreats_}), random_);
        turns_blocked_ = 0;
    }
    return plan_.empty() ? Point{} : take_step(plan_);
}

// A person loses time at bends: by going straight on too long, or by lifting off before turning.
// On a long straight the time is lost now and then, so that the pace is the same on any map.
Point Driver::with_flaws(Point step, const Race& race) {
    if (flaws_.dawdle == 0) {
        return step;
    }
    debt_ += flaws_.dawdle;
    const bool bend = step != heading_ && heading_ != Point{};
    if (bend && debt_ > 0 && random_.chance(flaws_.wide)) {
        const bool hits = !race.try_step(id_, heading_);
        if (hits ? random_.chance(flaws_.crash)
                 : guide_.after(guide_.start(race), heading_).has_value()) {
            debt_ -= hits ? 100 * (race.ruleset().crash_stall + 1) : 100 + flaws_.dawdle;
            return heading_;
        }
    }
    if (debt_ >= 100 * (bend ? flaws_.pause.least : 2 * flaws_.pause.most)) {
        pause_ = random_.within(flaws_.pause) - 1;
        debt_ -= 100 * (pause_ + 1) + flaws_.dawdle;
        return {};
    }
    return step;
}

void set_driver(RaceSession& session, CarId car, Level level) {
    session.set_source(car, [driver = Driver{session.race(), car, level}](
                                const Race& race) mutable { return driver.drive(race); });
}

} // namespace rally86
