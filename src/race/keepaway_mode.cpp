#include "race/keepaway_mode.hpp"

#include "race/active_turn.hpp"

namespace rally86 {

namespace {

/// A cell counts only if it is not among the carrier's last so many.
constexpr int longest_path = 12;
/// The changes of hands that add obstacles.
constexpr int most_changes_with_obstacles = 10;
/// A flag that has counted no cell for so many turns falls anew, since a parked car may bar the way
/// to it or to its carrier.
constexpr int most_idle_turns = 300;

Contenders equal_contenders(const Race& race) {
    Contenders all;
    for (const CarId id : race.cars()) {
        all.push_back({race.car(id).at});
    }
    return all;
}

/// A robbed car stalls for longer than the thief is safe, and longer still if it leads the thief.
int robbed_stall(const Race& race, int lead) {
    constexpr int turns_for_a_point = 2;
    constexpr int most_for_a_lead = 12;
    return KeepAwayMode::safe_turns(race.setup().cars) + 2 +
           std::clamp(lead * turns_for_a_point, 0, most_for_a_lead);
}

bool is_within_grasp(const ActiveTurn& turn, Point cell) {
    const int reach = turn.race.setup().assists[turn.id] == Assist::none ? 0 : 1;
    return distance(turn.car.at, cell) <= reach;
}

} // namespace

KeepAwayMode::KeepAwayMode(const RaceSetup& setup)
    : placer_(setup.seed, setup.ruleset().most_unfair_flag, setup.map()->layout.flag_spots) {}

void KeepAwayMode::start(const Race& race, RaceState& state) {
    const std::optional<Point> cell =
        placer_.set_up(state.field, equal_contenders(race), race.track().draft.obstacles);
    set_flag({.at = cell}, state.field.terrain);
    // A tiny arena would have no new ground at all.
    path_length_ =
        std::min(longest_path, flood(state.field.terrain, race.car(CarId::first).at).size() / 4);
}

void KeepAwayMode::set_flag(Flag flag, const Terrain& terrain) {
    flag_ = std::move(flag);
    find_way_to_flag(terrain);
}

void KeepAwayMode::find_way_to_flag(const Terrain& terrain) {
    const CellSet cell = CellSet::of(flag_.at);
    to_flag_ = std::make_shared<const Reach>(
        Reach::to(terrain, flag_.carrier ? cell.grown() & terrain.open : cell));
}

std::optional<Point> KeepAwayMode::flag() const {
    return flag_.carrier ? std::nullopt : flag_.at;
}

bool KeepAwayMode::handle_hop(ActiveTurn& turn, Hop hop) {
    const Point step = turn.input.step();
    if (step != Point{} && step != straights_[turn.id].step) {
        straights_[turn.id] = {step};
    }
    if (flag_.carrier == turn.id) {
        return hop.manner != Hop::Manner::tunnel && count_cell(turn.id, hop.to);
    }
    if (!hop.touches_ground() || !flag_.at || turn.car.kit.tow_left > 0) {
        return false;
    }
    if (!flag_.carrier && is_within_grasp(turn, *flag_.at)) {
        take_flag(turn);
        turn.log.report(CarEvent::picked_up_flag);
    } else if (flag_.carrier && !turn.car.hollow &&
               is_within_grasp(turn, turn.race.car(*flag_.carrier).at)) {
        handle_ram(turn, *flag_.carrier);
    }
    return false;
}

bool KeepAwayMode::handle_ram(ActiveTurn& turn, CarId other) {
    if (flag_.carrier != other) {
        return false;
    }
    if (!is_carrier_safe()) {
        // It is hollow while it stalls, so that the new carrier can drive on.
        Car& robbed = turn.state.cars[other];
        robbed.stall = robbed_stall(turn.race, robbed.score - turn.car.score);
        robbed.wrecked = true;
        robbed.hollow = true;
        robbed.moving = false;
        robbed.held = false;
        robbed.laden_moves = 0;
        robbed.kit.skid_left = 0;
        robbed.end_slide();
        take_flag(turn);
        flag_.is_stolen = true;
        turn.log.report(CarEvent::stole_flag);
    }
    return true;
}

void KeepAwayMode::take_flag(ActiveTurn& turn) {
    const bool changes_hands = std::exchange(last_carrier_, turn.id).value_or(turn.id) != turn.id;
    if (changes_hands && ++changes_ <= most_changes_with_obstacles) {
        placer_.add_obstacles(turn.state.field, equal_contenders(turn.race),
                              turn.race.track().draft.obstacles_per_flag);
    }
    stall(turn, 0); // That ends a boost.
    set_hollow(turn, false);
    set_flag({.at = turn.car.at,
              .carrier = turn.id,
              .safe_turns = safe_turns(turn.race.setup().cars),
              .path = {turn.car.at}},
             turn.state.field.terrain);
}

bool KeepAwayMode::count_cell(CarId id, Point cell) {
    std::vector<Point>& path = flag_.path;
    path.erase(path.begin(), path.end() - std::min(count_of(path), path_length_));
    flag_.on_old_ground = contains(path, cell);
    path.push_back(cell);
    if (flag_.on_old_ground || must_steer(id)) {
        return false;
    }
    ++straights_[id].cells;
    flag_.idle_turns = 0;
    cells_[id] = (cells_[id] + 1) % cells_for_a_point;
    return cells_[id] == 0;
}

bool KeepAwayMode::update_headway(ActiveTurn& turn) {
    set_hollow(turn, turn.car.hollow && turn.car.stall > 0);
    return turn.car.moving;
}

void KeepAwayMode::end_turn(ActiveTurn& turn) {
    if (flag_.carrier == turn.id) {
        end_carriers_turn(turn);
    }
    if (turn.race.between_turns() && ++flag_.idle_turns == most_idle_turns) {
        place_flag_anew(turn);
    }
}

void KeepAwayMode::place_flag_anew(ActiveTurn& turn) {
    if (flag_.carrier) {
        Car& carrier = turn.state.cars[*flag_.carrier];
        carrier.held = false;
        carrier.laden_moves = 0;
    }
    set_flag({.at = placer_.after_flag(turn.state.field, equal_contenders(turn.race), 0)},
             turn.state.field.terrain);
    turn.log.report(CarEvent::flag_fell);
}

void KeepAwayMode::end_carriers_turn(ActiveTurn& turn) {
    Car& car = turn.car;
    if (car.held) {
        turn.log.report(CarEvent::slowed_by_flag);
    }
    const bool drives_on = !turn.log.path.empty() && car.stall == 0 && !car.wrecked;
    const bool gets_away = flag_.is_stolen && is_carrier_safe();
    car.laden_moves = drives_on && !gets_away ? car.laden_moves + 1 : 0;
    car.held = car.laden_moves == Car::most_laden_moves;
    flag_.safe_turns = std::max(flag_.safe_turns - 1, 0);
    if (turn.log.wrecks_car() && !car.finished_at) {
        drop_flag(turn);
    } else if (flag_.at != car.at && !car.sliding) { // No way leads to the middle of a slide.
        flag_.at = car.at;
        find_way_to_flag(turn.state.field.terrain);
    }
}

void KeepAwayMode::drop_flag(ActiveTurn& turn) {
    const Field& field = turn.state.field;
    set_flag({.at = placer_.drop_flag(field, equal_contenders(turn.race), turn.car.at)},
             field.terrain);
    turn.log.report(CarEvent::flag_fell);
}

std::vector<CarId> KeepAwayMode::rocket_targets(const Race& /*race*/, CarId id) const {
    return flag_.carrier && flag_.carrier != id ? std::vector{*flag_.carrier}
                                                : std::vector<CarId>{};
}

int KeepAwayMode::moves_behind(const Race& race, CarId id) const {
    return flag_.carrier == id ? 0 : race.gap(id);
}

int KeepAwayMode::moves_to_point(const Race& race, CarId id) const {
    if (flag_.carrier == id) {
        return 0;
    }
    return to_flag_->moves_at(race.car(id).at) + (flag_.carrier ? 1 : 0);
}

std::optional<Move> KeepAwayMode::quickest_move(const Race& race, CarId id) const {
    return flag_.at && flag_.carrier != id
               ? to_flag_->move_nearer(race.field().terrain, race.car(id).at, *flag_.at)
               : std::nullopt;
}

bool KeepAwayMode::may_tow(Move move) const {
    return leaves_flag_to_driver(move, *to_flag_, flag_.at.value());
}

void KeepAwayMode::add_to(Checksum& sum) const {
    const auto& [at, carrier, idle_turns, safe_turns, is_stolen, path, on_old_ground] = flag_;
    sum.add_all(placer_, at, carrier, idle_turns, safe_turns, is_stolen, count_of(path),
                on_old_ground, last_carrier_, changes_);
    for (const Point cell : path) {
        sum.add(cell);
    }
    for (const int cells : cells_.values) {
        sum.add(cells);
    }
    for (const auto& [step, cells] : straights_.values) {
        sum.add_all(step, cells);
    }
}

} // namespace rally86
