#pragma once

#include "games/valves/valves_save.hpp"

namespace rally86 {

/// The game that Valves would resume.
inline std::optional<SavedValves> load_valves(Store& store) {
    const std::vector<SavedValves> games = saved_valves_games(store);
    return games.empty() ? std::nullopt : std::optional{games.front()};
}

} // namespace rally86
