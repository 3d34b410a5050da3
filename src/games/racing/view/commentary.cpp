#include "games/racing/view/commentary.hpp"

#include "core/text.hpp"
#include "games/racing/view/mode_view.hpp"
#include "race/session/lead_history.hpp"
#include "race/session/results.hpp"
#include "ui/strings.hpp"

namespace rally86 {

namespace {
constexpr int wrong_way_moves = 4;
constexpr Ticks news_time = 2 * ticks_per_second;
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
    const int end_of_news = race.turns() + news_time / turn_ticks(race.setup().speed);
    const int change = race.moves_left(car_turn.car) - log.moves_left;
    log.moves_left += change;
    if (std::abs(change) <= count_of(car_turn.path)) { // A larger jump is the line being crossed.
        log.astray = Range{0, wrong_way_moves + 1}.clamp(log.astray + change);
    }

    // A car can be stalled in a rival's turn too.
    for (const CarId id : race.cars()) {
        const int stall = race.car(id).stall;
        if (stall > std::exchange(cars_[id].stall_left, stall)) {
            cars_[id].stall_length = stall;
        }
    }
    if (race.car(car_turn.car).is_waiting()) {
        log.missed.reset();
        log.astray = 0;
    }
    if (car_turn.has(CarEvent::scored)) {
        log.scored_first = std::ranges::all_of(race.cars(), [&](CarId id) {
            return id == car_turn.car || race.car(id).score < race.car(car_turn.car).score;
        });
        log.point_until = end_of_news;
    }

    const LapEvent news = car_turn.lap_news();
    if (news == LapEvent::completed) {
        log.lap_times.push_back(race.elapsed() - log.lap_began);
    }
    if (news == LapEvent::completed || news == LapEvent::voided) {
        log.lap_end = news;
        log.lap_began = race.elapsed();
        log.news_until = end_of_news;
        log.astray = 0;
    }
    if (change > 0 || news == LapEvent::missed_checkpoint) {
        log.warning_until = end_of_news;
    }
    if (news == LapEvent::missed_checkpoint) {
        log.missed =
            item(race.track().circuit->course.checkpoints, race.car(car_turn.car).lap.touched);
    } else if (news != LapEvent::none) {
        log.missed.reset();
    }
}

bool Commentary::is_lost(const Race& race, CarId id) const {
    const CarLog& log = cars_[id];
    return race.has_real_laps() && !race.car(id).finished_at &&
           (log.missed || log.astray >= wrong_way_moves);
}

std::optional<News> Commentary::news(const Race& race, CarId id) const {
    const CarLog& log = cars_[id];
    const bool has_just_scored = race.turns() < log.point_until;
    const bool has_just_ended_lap = race.turns() < log.news_until;
    if (race.car(id).finished_at) {
        return has_just_scored ? std::optional{News{Message{"race.finished"}, log.scored_first}}
                               : std::nullopt;
    }
    if (race.is_chased(id)) {
        return News{Message{"race.chased"}};
    }
    const bool has_just_strayed = race.turns() < log.warning_until;
    if (log.missed && has_just_strayed) {
        return News{Message{"race.missed", encode(*log.missed)}};
    }
    if (has_just_ended_lap && log.lap_end == LapEvent::voided) {
        return News{Message{"race.void"}};
    }
    if (is_lost(race, id) && has_just_strayed) {
        return News{Message{"race.wrong_way"}};
    }
    if (std::optional<News> of_the_mode = view_of_mode(race).news(race, id)) {
        return of_the_mode;
    }
    if (has_just_scored && is_one_point_short(race, id)) {
        return News{Message{mode_of(race.setup().kind()).last_point}, log.scored_first};
    }
    if (has_just_ended_lap) {
        return News{Message{"race.lap_time", time_text(log.lap_times.back())}};
    }
    return std::nullopt;
}

bool is_one_point_short(const Race& race, CarId id) {
    return race.setup().goal > 1 && race.car(id).score == race.setup().goal - 1;
}

} // namespace rally86
