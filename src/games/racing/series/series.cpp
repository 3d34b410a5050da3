#include "games/racing/series/series.hpp"

#include "core/text.hpp"
#include "games/racing/series/rematch.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rally86 {

int Series::wins(CarId car) const {
    return static_cast<int>(std::ranges::count(legs_, car, &Leg::winner));
}

std::optional<CarId> Series::champion() const {
    const std::optional<int> needed = event().wins_needed;
    for (const CarId car : first_cars(match_.setup.cars)) {
        if (needed && wins(car) >= *needed) {
            return car;
        }
    }
    return std::nullopt;
}

bool Series::at_stake() const {
    return event().wins_needed && !legs_.empty() && !champion();
}

void Series::add_result(const Race& race, std::string map_title) {
    PerCar<int> scores;
    for (const CarId car : race.cars()) {
        scores[car] = race.car(car).score;
    }
    legs_.push_back({.game = race.setup().game,
                     .map = match_.map,
                     .title = std::move(map_title),
                     .scores = scores,
                     .standings = race.standings()});
}

Series Series::restarted(Context& context) const {
    Series series = *this;
    series.match_ = rematch(series, context);
    return series;
}

Series Series::on_next_map(Context& context) const {
    Series series = *this;
    series.match_ = rematch_on_next_map(series, context);
    return series;
}

Series Series::next(Context& context) const {
    Series series = *this;
    if (champion()) {
        series.legs_.clear();
    }
    series.match_ = event().next_race(series, context);
    return series;
}

std::string outcome_text(const PerCar<int>& scores, const std::vector<CarId>& standings) {
    if (standings.size() == 2) {
        return fmt::format("{}:{}", scores[CarId::first], scores[CarId::second]);
    }
    std::string signs;
    for (const CarId car : standings) {
        signs += (signs.empty() ? "" : " ") + encode(sign_of(car));
    }
    return signs;
}

} // namespace rally86
