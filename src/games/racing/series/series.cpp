#include "games/racing/series/series.hpp"

#include "core/text.hpp"
#include "games/racing/series/championship.hpp"
#include "games/racing/series/cup.hpp"
#include "games/racing/series/rematch.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rally86 {

std::optional<int> Leg::place_of(CarId car) const {
    const auto found = std::ranges::find(standings, car);
    return found != standings.end() ? std::optional{static_cast<int>(found - standings.begin()) + 1}
                                    : std::nullopt;
}

int Series::wins(CarId car) const {
    return static_cast<int>(std::ranges::count(legs(), car, &Leg::winner));
}

int Series::points(CarId car) const {
    int sum = 0;
    for (const Leg& leg : legs()) {
        if (const auto place = leg.place_of(car)) {
            sum += item(points_for_places, *place - 1);
        }
    }
    return sum;
}

std::vector<CarId> Series::table() const {
    int cars = match_.setup.cars;
    for (const Leg& leg : legs()) {
        cars = std::max(cars, count_of(leg.standings));
    }
    const auto merit = [this](CarId car) {
        std::vector<int> marks{event().scoring == Scoring::points ? points(car) : 0, wins(car)};
        for (auto leg = legs().size(); leg > 0; --leg) {
            marks.push_back(-legs()[leg - 1].place_of(car).value_or(count_of(all_cars) + 1));
        }
        marks.push_back(-static_cast<int>(car));
        return marks;
    };
    std::vector<CarId> order{first_cars(cars).begin(), first_cars(cars).end()};
    std::ranges::sort(order, std::greater{}, merit);
    return order;
}

std::optional<CarId> Series::champion() const {
    if (!event().has_standings()) {
        return std::nullopt;
    }
    const CarId leader = table().front();
    const bool is_over = event().scoring == Scoring::wins
                             ? wins(leader) >= cup_wins
                             : legs().size() >= first_.pack->races.size();
    return is_over ? std::optional{leader} : std::nullopt;
}

void Series::add_result(const Race& race, std::string map_title) {
    PerCar<int> scores;
    for (const CarId car : race.cars()) {
        scores[car] = race.car(car).score;
    }
    progress_.legs.push_back({.game = race.setup().game,
                              .map = match_.map,
                              .title = std::move(map_title),
                              .scores = scores,
                              .standings = race.standings()});
}

Series Series::restarted(Context& context) const {
    Series series = *this;
    series.match_ = rematch(series, context);
    ++series.progress_.restarts;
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
        series.progress_ = {};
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
