#include "games/racing/view/commentary.hpp"

#include "core/text.hpp"
#include "race/session/lead_history.hpp"
#include "race/session/results.hpp"
#include "ui/strings.hpp"

namespace rally86 {

namespace {
constexpr int wrong_way_moves = 4;
constexpr Ticks news_time = 2 * ticks_per_second;

/// The string for what has the car, or is about to.
std::optional<std::string_view> trouble_of(const Race& race, CarId id, bool blown_up) {
    const Car& car = race.car(id);
    if (car.wrecked) {
        return blown_up ? "race.blown_up" : "race.stalled";
    }
    if (race.is_chased(id)) {
        return "race.chased";
    }
    if (car.kit.skid_left > 0) {
        return "race.skidding";
    }
    return std::nullopt;
}
} // namespace

Commentary::Commentary(const Race& race) {
    for (const CarId id : race.cars()) {
        cars_[id].moves_left = race.moves_left(id);
    }
    rank(race);
}

void Commentary::rank(const Race& race) {
    if (race.winner()) {
        rank_by_results(race);
        return;
    }
    const std::vector<CarId> order = race.gaps_are_moves() ? running_order(race) : race.standings();
    for (const CarId id : order) {
        // As in the results, cars are level on points, and on a circuit if they have gone nowhere.
        const auto is_level = [&](CarId other) {
            return race.gaps_are_moves() ? other == id || !(race.has_gained_ground(other) ||
                                                            race.has_gained_ground(id))
                                         : race.gap(other) == race.gap(id);
        };
        cars_[id].place =
            static_cast<int>(std::ranges::find_if(order, is_level) - order.begin()) + 1;
        cars_[id].gap = std::max(race.gap(id) - race.gap(order.front()), 0);
        cars_[id].time_gap = cars_[id].gap * turn_ticks(race.setup().speed);
    }
}

std::vector<CarId> Commentary::running_order(const Race& race) const {
    std::vector<CarId> order = race.cars_by(
        [&](CarId id) { return std::tuple{!race.has_gained_ground(id), place(id), race.gap(id)}; });
    const auto passes = [&race](CarId id, CarId ahead) {
        return race.has_gained_ground(id) && race.gap(id) + 1 < race.gap(ahead);
    };
    for (auto car = order.begin(); car != order.end(); ++car) {
        for (auto at = car; at != order.begin() && passes(*at, *(at - 1)); --at) {
            std::iter_swap(at, at - 1);
        }
    }
    return order;
}

void Commentary::rank_by_results(const Race& race) {
    for (const CarResult& result : results_of(race)) {
        CarLog& log = cars_[result.car];
        log.place = result.place;
        log.gap = race.gap(result.car);
        log.time_gap = time_behind(race, result.car);
        log.did_not_finish = race.over() && result.ending == RaceEnding::did_not_finish;
    }
}

void Commentary::observe(const Race& race, const CarTurn& car_turn) {
    if (race.between_turns() || car_turn.has(CarEvent::scored) || race.over()) {
        rank(race);
    }
    CarLog& log = cars_[car_turn.car];
    const int change = race.moves_left(car_turn.car) - log.moves_left;
    log.moves_left += change;
    if (std::abs(change) <= count_of(car_turn.path)) { // A larger jump is the line being crossed.
        log.astray = Range{0, wrong_way_moves + 1}.clamp(log.astray + change);
    }

    if (car_turn.wrecks_car()) {
        log.stall_length = race.car(car_turn.car).stall;
        log.blown_up = car_turn.has(CarEvent::blown_up);
    }
    if (car_turn.has(CarEvent::scored)) {
        log.point_until = race.turns() + news_time / turn_ticks(race.setup().speed);
    }

    const LapEvent news = car_turn.lap_news();
    if (news == LapEvent::completed) {
        log.lap_times.push_back(race.elapsed() - log.lap_began);
    }
    if (news == LapEvent::completed || news == LapEvent::voided) {
        log.lap_end = news;
        log.lap_began = race.elapsed();
        log.news_until = race.turns() + news_time / turn_ticks(race.setup().speed);
        log.astray = 0;
    }
    if (news == LapEvent::missed_checkpoint) {
        log.missed =
            item(race.track().circuit->course.checkpoints, race.car(car_turn.car).lap.touched);
    } else if (news != LapEvent::none) {
        log.missed.reset();
    }
}

std::optional<Remark> Commentary::remark(const Race& race, CarId id) const {
    using Tone = Remark::Tone;
    const Car& car = race.car(id);
    const CarLog& log = cars_[id];
    const RaceSetup& setup = race.setup();
    const Ruleset& ruleset = race.ruleset();
    const bool news = race.turns() < log.news_until;
    if (race.over()) {
        return std::nullopt;
    }
    if (car.finished_at) {
        return Remark{Message{"race.finished"}, Tone::good};
    }
    if (const auto trouble = trouble_of(race, id, log.blown_up)) {
        return Remark{Message{*trouble}, Tone::bad};
    }
    if (log.missed) {
        return Remark{Message{"race.missed", encode(*log.missed)}, Tone::bad};
    }
    if (news && log.lap_end == LapEvent::voided) {
        return Remark{Message{"race.void"}, Tone::bad};
    }
    if (ruleset.laps == LapRule::full_circuit && log.astray >= wrong_way_moves) {
        return Remark{Message{"race.wrong_way"}, Tone::bad};
    }
    const bool one_to_go = car.score == setup.goal - 1;
    const Message last{mode_of(setup.game).last_point};
    if (one_to_go && race.turns() < log.point_until) {
        return Remark{last, Tone::good};
    }
    if (news) {
        return Remark{Message{"race.lap_time", time_text(log.lap_times.back())}, Tone::good};
    }
    if (one_to_go) {
        return Remark{last, Tone::good, true};
    }
    if (car.drafting) {
        return Remark{Message{"race.drafting"}, Tone::quiet, true};
    }
    if (ruleset.action == Action::fires_boost && car.boost.ready()) {
        return Remark{Message{"race.boost_ready"}, Tone::quiet, true};
    }
    return std::nullopt;
}

} // namespace rally86
