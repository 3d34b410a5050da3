#include "race/session/results.hpp"

#include "core/text.hpp"

#include <tuple>

namespace rally86 {

namespace {

RaceEnding ending_of(const Race& race, CarId id) {
    const Car& car = race.car(id);
    if (car.finished_at) {
        return RaceEnding::finished;
    }
    if (race.over() && !race.winner()) {
        return RaceEnding::did_not_finish;
    }
    const bool has_stopped =
        !LapMode::is_gaining_ground(race, id) || (car.headway.stuck() && !car.moving);
    return race.gaps_are_moves() && has_stopped ? RaceEnding::did_not_finish
                                                : RaceEnding::cut_short;
}

} // namespace

RaceResults results_of(const Race& race, const StandIns& stand_ins) {
    // The lower is the better. Cars that have gone nowhere are level, though their starts differ.
    const auto rank = [&](CarId car) {
        const bool is_on_its_way = mode_of(race.setup().kind()).counts_laps &&
                                   !race.car(car).finished_at && race.has_gained_ground(car);
        return std::tuple{car != race.winner(), -race.car(car).score, race.finish_time(car),
                          is_on_its_way ? race.moves_left(car) : no_way};
    };
    RaceResults results;
    for (const CarId car : race.cars()) {
        const auto ahead = std::ranges::count_if(
            race.cars(), [&](CarId other) { return rank(other) < rank(car); });
        results.push_back({.car = car,
                           .place = static_cast<int>(ahead) + 1,
                           .score = race.car(car).score,
                           .ending = ending_of(race, car),
                           .stood_in = stand_ins[car]});
    }
    std::ranges::sort(results, {},
                      [](CarResult result) { return std::pair{result.place, result.car}; });
    return results;
}

const CarResult& result_of(CarId car, const RaceResults& results) {
    return *std::ranges::find(results, car, &CarResult::car);
}

std::string places_text(const RaceResults& results, const PerCar<char32_t>& signs) {
    std::string text;
    int last_place = 0;
    for (const CarResult& result : results) {
        if (!text.empty()) {
            text += result.place == last_place ? '=' : ' ';
        }
        const std::string sign = encode(signs[result.car]);
        text += result.stood_in ? '(' + sign + ')' : sign;
        last_place = result.place;
    }
    return text;
}

} // namespace rally86
