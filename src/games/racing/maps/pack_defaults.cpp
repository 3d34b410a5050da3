#include "games/racing/maps/pack_defaults.hpp"

#include "race/modes.hpp"

namespace rally86 {

namespace {

/// True if the rules have all that a race needs.
bool can_hold(Rules rules, const RaceDraft& race, const TrackDraft& map) {
    Problems clashes;
    check_against_rules({.rules = rules, .rivals = race.rivals, .house = race.house}, clashes);
    return clashes.empty() && !unsuitable_cell(map, ruleset_of(rules)) &&
           (race.mode.value_or(RaceMode::usual) == RaceMode::usual ||
            ruleset_of(rules).other_modes);
}

} // namespace

template <typename T>
void PackDefaults::offer(std::string_view key, const std::optional<T>& value, std::optional<T>& own,
                         bool suits) {
    if (value && !own) {
        note(key, suits);
        own = suits ? value : std::nullopt;
    }
}

// Classic rules give way to modern ones, as they do when the players have chosen them.
void PackDefaults::offer_rules(RaceDraft& race, const TrackDraft& map) {
    if (keys_.rules && !race.rules) {
        const bool suits = can_hold(*keys_.rules, race, map);
        note("rules", suits);
        race.rules = suits ? *keys_.rules : Rules::modern;
    }
}

RaceDraft PackDefaults::complete(RaceDraft race, const TrackDraft& map) {
    const Rules own_rules = race.rules.value_or(Rules::modern);
    const RaceMode mode = keys_.mode.value_or(RaceMode::usual);
    const bool is_circuit = map.game == Game::track;
    const bool asks_for_usual_race = (is_circuit ? race.laps : race.flags).has_value();
    offer("mode", keys_.mode, race.mode,
          mode == RaceMode::usual ||
              (!asks_for_usual_race && !unsuitable_mode({map.game, mode}, own_rules)));

    if (!race.goal) {
        const bool is_usual = race.mode.value_or(RaceMode::usual) == RaceMode::usual;
        offer("laps", keys_.laps, race.laps, is_usual && is_circuit);
        offer("flags", keys_.flags, race.flags, is_usual && !is_circuit);
    }

    const bool has_own_house = race.house.has_value();
    offer("house", keys_.house, race.house, ruleset_of(own_rules).house_rules);
    offer_rules(race, map);
    if (!has_own_house && race.house && race.house->items != every_item) {
        note("items", !has_idle_items(race));
    }

    // Rivals that come by default take what cars there are, and so have no say in the rules.
    offer("rivals", keys_.rivals, race.rivals, true);
    offer("speed", keys_.speed, race.speed, true);
    return race;
}

void PackDefaults::warn_of_unsuited(Problems& problems) const {
    for (const std::string_view key : unsuited_) {
        if (!suited_.contains(key)) {
            problems.push_back(warning(key == "items" ? Message{"problem.idle_items"}
                                                      : Message{"problem.unsuited_default", key}));
        }
    }
}

bool has_idle_items(const RaceKeys& race) {
    return race.house && race.house->items != every_item && race.rules &&
           !ruleset_of(*race.rules).has_items();
}

} // namespace rally86
