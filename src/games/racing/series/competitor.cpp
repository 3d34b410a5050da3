#include "games/racing/series/competitor.hpp"

#include "games/racing/series/match.hpp"

namespace rally86 {

CompetitorRoster::CompetitorRoster(std::vector<Competitor> competitors) {
    for (Competitor& competitor : competitors) {
        require_shape(!has(competitor.id) &&
                      (!competitor.car || holder_of(*competitor.car) == nullptr));
        competitors_.push_back(std::move(competitor));
    }
}

bool CompetitorRoster::has(CompetitorId id) const {
    return std::ranges::find(competitors_, id, &Competitor::id) != competitors_.end();
}

const Competitor& CompetitorRoster::at(CompetitorId id) const {
    return *std::ranges::find(competitors_, id, &Competitor::id);
}

Competitor& CompetitorRoster::at(CompetitorId id) {
    return *std::ranges::find(competitors_, id, &Competitor::id);
}

const Competitor* CompetitorRoster::holder_of(CarId car) const {
    const auto holder = std::ranges::find(competitors_, std::optional{car}, &Competitor::car);
    return holder != competitors_.end() ? &*holder : nullptr;
}

std::string CompetitorRoster::name_of(CompetitorId id, const Context& context) const {
    std::vector<std::string> names;
    for (const Competitor& competitor : competitors_) {
        names.push_back(name_for(competitor.identity, context));
        if (competitor.id == id) {
            break;
        }
    }
    return with_namesakes_numbered(std::move(names)).back();
}

CompetitorId CompetitorRoster::add(const Entrant& control, bool from_pack) {
    int number = 1;
    while (has(static_cast<CompetitorId>(number))) {
        ++number;
    }
    competitors_.push_back({.id = static_cast<CompetitorId>(number),
                            .identity = identity_of(control),
                            .control = control,
                            .from_pack = from_pack});
    return competitors_.back().id;
}

void CompetitorRoster::remove(CompetitorId id) {
    std::erase_if(competitors_, [id](const Competitor& competitor) { return competitor.id == id; });
}

void CompetitorRoster::give_car(CompetitorId id, CarId car) {
    if (const Competitor* holder = holder_of(car)) {
        at(holder->id).car.reset();
    }
    at(id).car = car;
}

KnownDrivers holders_of_cars(const CompetitorRoster& roster, int cars) {
    KnownDrivers known;
    for (const CarId car : first_cars(cars)) {
        if (const Competitor* holder = roster.holder_of(car)) {
            known[car] = holder->id;
        }
    }
    return known;
}

} // namespace rally86
