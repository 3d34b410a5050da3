#pragma once

#include "race/race.hpp"

#include <vector>

namespace rally86 {

/// How a race ended for one car.
enum class RaceEnding : std::uint8_t {
    /// It reached the goal.
    finished,
    /// The race ended while it was still racing.
    cut_short,
    /// It had stopped gaining ground on a circuit.
    did_not_finish
};
template <>
inline constexpr auto names_of<RaceEnding> = names("finished", "cut_short", "did_not_finish");

/// The cars that the computer drove in the place of a person who had left a network race.
using StandIns = PerCar<bool>;

struct CarResult {
    CarId car = CarId::first;
    /// It counts from 1. Level cars share a place, and the next place is skipped.
    int place = 1;
    int score = 0;
    RaceEnding ending = RaceEnding::finished;
    bool stood_in = false;

    bool operator==(const CarResult&) const = default;
};

/// Every car of a race, the best first.
using RaceResults = std::vector<CarResult>;

/// The results as a race stands. They never depend on which car has which seat.
RaceResults results_of(const Race& race, const StandIns& stand_ins = {});

/// The car must be one of the race.
const CarResult& result_of(CarId car, const RaceResults& results);

/// The cars' signs in the order of their places, such as "$ Ж=@ (Ф)". An equals sign joins level
/// cars, and a stand-in has brackets.
std::string places_text(const RaceResults& results, const PerCar<char32_t>& signs = car_signs);

} // namespace rally86
