#include "drivers/guide.hpp"

#include "drivers/escape.hpp"

namespace rally86 {

Guide::Guide(const Race& race, CarId id)
    : id_(id), terrain_(race.field().terrain), random_(race.setup().seed + sign_of(id)),
      track_(race.shared_track()) {
    if (!race.track().circuit) {
        return;
    }
    // A classic lap scores only on a drawn `:`, and so does any other move onto one, which a fair
    // driver leaves out. Where no such lap exists, it crosses anywhere and then visits a `:`.
    if (race.ruleset().laps == LapRule::any_finish_cell) {
        std::vector<LapEnd> drawn_ends;
        for (const Point cell : track_->layout.finish.cells()) {
            drawn_ends.push_back({cell});
        }
        avoided_ = {.only_by_crossing = track_->layout.finish};
        laps_ = plan_laps(*track_->circuit, std::move(drawn_ends), avoided_);
    }
    if (!laps_ || start(race).cost >= no_way) {
        avoided_ = {};
        laps_ = plan_laps(*track_->circuit, all_ends(track_->circuit->course));
    }
}

bool Guide::update(const Race& race) {
    const Car& car = race.car(id_);
    if (race.mode().to_flag()) {
        return update_in_arena(race);
    }
    if (race.ruleset().laps == LapRule::any_finish_cell && laps_) {
        laps_credited_ = track_->layout.finish.contains(car.at) ? car.lap.laps : laps_credited_;
        if (laps_credited_ == car.lap.laps) {
            to_target_.reset();
        } else if (!to_target_) {
            to_target_ = std::make_shared<const Reach>(Reach::to(terrain_, track_->layout.finish));
        }
    }
    return false;
}

bool Guide::update_in_arena(const Race& race) {
    const std::optional<CarId> carrier = race.mode().carrier();
    const bool changed_hands = std::exchange(carrier_, carrier) != carrier;
    if (carrier == id_) {
        update_escape(race, changed_hands);
        return false;
    }
    if (carrier && update_intercept(race, *carrier, changed_hands)) {
        return false;
    }
    if (to_target_ == race.mode().to_flag()) {
        return false;
    }
    terrain_ = race.field().terrain;
    to_target_ = race.mode().to_flag();
    return changed_hands || !carrier;
}

// It keeps to its choice for a few turns, or it would dither between two rivals.
void Guide::update_escape(const Race& race, bool is_new) {
    constexpr int least_turns = 6;
    const int moves = is_new ? 0 : to_target_->moves_at(race.car(id_).at);
    const bool may_change = race.turns() >= escape_planned_at_ + least_turns;
    if (moves <= 1 || moves >= no_way || (may_change && is_cut_off(race, id_, *to_target_))) {
        terrain_ = race.field().terrain;
        to_target_ = std::make_shared<const Reach>(
            Reach::to(terrain_, CellSet{refuge_for(race, id_, random_)}));
        escape_planned_at_ = race.turns();
    }
}

// It takes a while to see that the carrier is holding one key.
bool Guide::update_intercept(const Race& race, CarId carrier, bool is_new) {
    constexpr int turns_to_notice = 20;
    const Car& car = race.car(carrier);
    const bool has_turned = std::exchange(carriers_heading_, car.heading) != car.heading;
    if (has_turned || is_new) {
        heading_kept_since_ = race.turns();
    }
    if (race.turns() < heading_kept_since_ + turns_to_notice || !(car.moving || car.held)) {
        return false;
    }
    const std::optional<Point> cell = intercept_for(race, id_, carrier);
    if (cell) {
        to_target_ = std::make_shared<const Reach>(Reach::to(terrain_, CellSet{*cell}));
    }
    return cell.has_value();
}

Spot Guide::start(const Race& race) const {
    Spot spot{race.car(id_).at, race.car(id_).lap};
    spot.cost = cost(spot);
    return spot;
}

std::optional<Spot> Guide::after(const Spot& spot, Point step) const {
    const auto move = terrain_.move(spot.at, step);
    if (!move) {
        return std::nullopt;
    }
    Spot next{.at = move->to,
              .lap = spot.lap,
              .offset = spot.offset + move->turns() - 1,
              .by = move->passage};
    if (to_target_) {
        next.cost = std::min(to_target_->moves_after(*move, spot.cost) + next.offset, no_way);
        return next;
    }
    if (laps_) {
        const Course& course = track_->circuit->course;
        const LapEvent event = next.lap.advance(course, *move);
        const bool may_void = laps_->distances.void_laps() == VoidLaps::allowed;
        const bool spoils_lap = event == LapEvent::voided && (!may_void || cost(next) >= spot.cost);
        if (spoils_lap || avoided_.includes(course, *move)) {
            return std::nullopt;
        }
        if (event == LapEvent::completed) {
            const auto end = std::ranges::find(laps_->ends, next.at, &LapEnd::cell);
            if (end == laps_->ends.end()) {
                return std::nullopt;
            }
            next.offset += end->extra_moves - laps_->distances.moves_left(next.at, next.lap);
        }
    }
    next.cost = cost(next);
    return next;
}

int Guide::cost(const Spot& spot) const {
    if (to_target_) {
        return to_target_->moves_at(spot.at);
    }
    const int moves = laps_ ? laps_->distances.moves_left(spot.at, spot.lap) : no_way;
    return moves < no_way ? moves + spot.offset : no_way;
}

} // namespace rally86
