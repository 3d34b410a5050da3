#include "race/session/lead_history.hpp"

namespace rally86 {

void LeadHistory::observe(const Race& race) {
    if (won_ || race.setup().solo() || !(race.between_turns() || race.winner())) {
        return;
    }
    won_ = race.winner().has_value();

    const std::vector<CarId> order = race.standings();
    const int to_go = race.distance_to_goal(order[0]);
    const Lead lead{order[0], std::max(race.distance_to_goal(order[1]) - to_go, 0)};
    leads_.push_back(lead);

    if (lead.size >= (race.gaps_are_moves() ? least_lead : 1)) {
        changes_ += clear_leader_ && clear_leader_ != lead.car ? 1 : 0;
        clear_leader_ = lead.car;
    }
}

Ticks time_behind(const Race& race, CarId id) {
    const Ticks rest = race.distance_to_goal(id) * turn_ticks(race.setup().speed);
    return race.finish_time(id).value_or(race.elapsed() + rest) -
           race.finish_time(race.winner().value()).value();
}

} // namespace rally86
