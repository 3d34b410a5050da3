#include "race/session/medals.hpp"

namespace rally86 {

EnumMap<Medal, Ticks> medal_times(const RaceSetup& setup) {
    constexpr EnumMap<Medal, int> percent{{95, 105, 125, 160}};
    const Circuit& circuit = setup.track->circuit.value();
    const int moves =
        circuit.to_line.moves_left(setup.track->layout.starts[CarId::first], circuit.at_start()) +
        (setup.goal - 1) * circuit.lap_length();
    EnumMap<Medal, Ticks> times;
    for (const Medal medal : all_of<Medal>()) {
        times[medal] = moves * percent[medal] / 100 * turn_ticks(setup.speed);
    }
    return times;
}

std::optional<Medal> medal_for(Ticks time, const EnumMap<Medal, Ticks>& limits) {
    for (const Medal medal : all_of<Medal>()) {
        if (time <= limits[medal]) {
            return medal;
        }
    }
    return std::nullopt;
}

} // namespace rally86
