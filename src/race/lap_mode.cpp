#include "race/lap_mode.hpp"

#include "race/active_turn.hpp"

namespace rally86 {

bool LapMode::handle_hop(ActiveTurn& turn, Hop hop) {
    const LapEvent event = advance_lap(turn, hop);
    if (turn.rules.laps == LapRule::any_finish_cell) {
        return turn.race.track().layout.finish.contains(hop.to);
    }
    if (event != LapEvent::none) {
        turn.log.report(event);
    }
    return event == LapEvent::completed;
}

bool LapMode::is_gaining_ground(const Race& race, CarId id) {
    const std::optional<int> last_at = race.car(id).ground_gained.last_at();
    return !race.car(id).finished_at && last_at && race.turns_since(*last_at) < run_out_turns;
}

bool LapMode::is_over(const Race& race) const {
    return race.winner() && !goes_on_after_win(race);
}

bool LapMode::goes_on_after_win(const Race& race) {
    const auto has_finished = [&](CarId id) { return race.car(id).finished_at.has_value(); };
    if (race.setup().cars <= 2 || std::ranges::all_of(race.cars(), has_finished)) {
        return false;
    }
    const bool waits =
        race.ruleset().waits_for_slow_cars &&
        std::ranges::any_of(race.cars(), [&](CarId id) { return is_gaining_ground(race, id); });
    return race.turns_since(race.car(race.winner().value()).finished_at.value()) <
           (waits ? longest_run_out : run_out_turns);
}

std::vector<CarId> LapMode::standings(const Race& race) const {
    return race.cars_by([&](CarId id) {
        return std::tuple{-race.car(id).score, race.car(id).finished_at, race.moves_left(id)};
    });
}

std::vector<CarId> LapMode::rocket_targets(const Race& race, CarId id) const {
    const auto rank = [&](CarId each) {
        return std::pair{race.car(each).score, -race.moves_left(each)};
    };
    const std::vector<CarId> order = standings(race);
    std::vector<CarId> targets;
    for (auto rival = std::ranges::find(order, id); rival != order.begin();) {
        --rival;
        const bool is_level = rank(*rival) == rank(id) && race.ruleset().rockets_draw_lots;
        if (!race.car(*rival).finished_at && !is_level &&
            (targets.empty() || rank(*rival) == rank(targets.front()))) {
            targets.push_back(*rival);
        }
    }
    return targets;
}

int LapMode::moves_to_point(const Race& race, CarId id) const {
    return race.moves_left(id);
}

std::optional<Move> LapMode::quickest_move(const Race& race, CarId id) const {
    const auto& circuit = race.track().circuit;
    return circuit ? move_ahead(*circuit, race.car(id).at, race.car(id).lap) : std::nullopt;
}

} // namespace rally86
