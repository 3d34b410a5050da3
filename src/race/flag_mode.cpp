#include "race/flag_mode.hpp"

#include "race/active_turn.hpp"

namespace rally86 {

namespace {

Contenders contenders_in(const Race& race) {
    constexpr int least_share = 30;
    Contenders all;
    for (const CarId id : race.cars()) {
        all.push_back(
            {.at = race.car(id).at,
             .share = std::max(100 - race.ruleset().flag_favour * race.gap(id), least_share)});
    }
    return all;
}

/// What a car's turn adds to `Kit::chase`. A slow driver stands on most turns, so a gain outweighs
/// several of those. A tow earns nothing.
int chase_points(const ActiveTurn& turn, bool gained_ground) {
    constexpr int for_a_gain = 4;
    constexpr int for_driving_elsewhere = -3;
    constexpr int for_standing = -1;
    if (turn.car.moving) {
        return gained_ground ? for_a_gain : for_driving_elsewhere;
    }
    return turn.log.path.empty() && !turn.car.wrecked ? for_standing : 0;
}

void give_catch_up_items(ActiveTurn& turn) {
    constexpr int least_chase = 8;
    constexpr int least_points_behind = 2;
    for (const CarId id : turn.race.cars()) {
        const int chase = std::exchange(turn.state.cars[id].kit.chase, 0);
        const bool has_chased = chase >= least_chase || !turn.rules.items_are_earned;
        if (id != turn.id && has_chased && turn.race.gap(id) >= least_points_behind &&
            give_item(turn.race, turn.state, id)) {
            turn.log.given_items.push_back(id);
        }
    }
}

} // namespace

FlagMode::FlagMode(const RaceSetup& setup) : placer_(ClassicPlacer{setup.seed}) {
    if (!setup.on_classic_field()) {
        placer_ = FairPlacer{setup.seed, setup.ruleset().most_unfair_flag,
                             setup.map()->layout.flag_spots};
    }
}

void FlagMode::start(const Race& race, RaceState& state) {
    const auto place = [&](auto& placer) {
        return placer.set_up(state.field, contenders_in(race), race.track().draft.obstacles);
    };
    set_flag(std::visit(place, placer_), race, state);
}

bool FlagMode::handle_hop(ActiveTurn& turn, Hop hop) {
    const Race& race = turn.race;
    const int reach = race.setup().assists[turn.id] == Assist::none ? 0 : 1;
    if (!hop.touches_ground() || !flag_ || distance(turn.car.at, *flag_) > reach) {
        return false;
    }
    const auto place = [&](auto& placer) {
        return placer.after_flag(turn.state.field, contenders_in(race),
                                 race.track().draft.obstacles_per_flag);
    };
    set_flag(std::visit(place, placer_), race, turn.state);
    turn.log.report(CarEvent::flag_fell);
    return true;
}

void FlagMode::set_flag(std::optional<Point> flag, const Race& race, RaceState& state) {
    flag_ = flag;
    to_flag_ = flag ? std::make_shared<const Reach>(Reach::to(state.field.terrain, CellSet{*flag}))
                    : nullptr;
    for (const CarId id : race.cars()) {
        state.cars[id].headway.aim(moves_to_point(race, id));
    }
}

void FlagMode::award_items(ActiveTurn& turn, bool gained_ground) {
    turn.car.kit.chase += flag_ ? chase_points(turn, gained_ground) : 0;
    if (turn.log.has(CarEvent::scored) && !turn.race.over()) {
        give_catch_up_items(turn);
    }
}

std::vector<CarId> FlagMode::rocket_targets(const Race& race, CarId id) const {
    const auto rank = [&](CarId each) {
        return std::pair{race.gap(each), moves_to_point(race, each)};
    };
    std::vector<CarId> rivals = race.cars_by(rank);
    std::erase(rivals, id);
    while (rivals.size() > 1 && rank(rivals.back()) != rank(rivals.front())) {
        rivals.pop_back();
    }
    return rivals;
}

int FlagMode::moves_to_point(const Race& race, CarId id) const {
    return to_flag_ ? to_flag_->moves_at(race.car(id).at) : 0;
}

std::optional<Move> FlagMode::quickest_move(const Race& race, CarId id) const {
    return flag_ ? to_flag_->move_nearer(race.field().terrain, race.car(id).at, *flag_)
                 : std::nullopt;
}

bool FlagMode::may_tow(Move move) const {
    return leaves_flag_to_driver(move, *to_flag_, flag_.value());
}

void FlagMode::hide_target() {
    flag_.reset();
    to_flag_.reset();
}

void FlagMode::add_to(Checksum& sum) const {
    sum.add(flag_);
    std::visit([&sum](const auto& placer) { placer.add_to(sum); }, placer_);
}

} // namespace rally86
