#pragma once

#include "games/racing/series/entrant.hpp"
#include "track/cells/car_id.hpp"

#include <vector>

namespace rally86 {

/// A competitor keeps its id for a whole series, whichever car it drives.
enum class CompetitorId : std::uint8_t {};

/// A driver who takes part in a series, or has done so.
struct Competitor {
    CompetitorId id = {};
    Identity identity;
    /// What drives the car.
    Entrant control;
    /// True for a rival that a pack has brought, and false for a driver who was set up.
    bool from_pack = false;
    /// No two competitors have the same car. A pack's rival keeps it while it sits out a race.
    std::optional<CarId> car = {};

    /// True for a person at this machine who has not left the series.
    bool is_here() const { return car && std::holds_alternative<Seat>(control); }

    bool operator==(const Competitor&) const = default;
};

/// Everyone in a series, in the order of joining.
class CompetitorRoster {
public:
    CompetitorRoster() = default;
    /// Throws a `Failure` if two have the same id or the same car.
    explicit CompetitorRoster(std::vector<Competitor> competitors);

    const std::vector<Competitor>& all() const { return competitors_; }
    bool has(CompetitorId id) const;
    /// The id must be in the roster.
    const Competitor& at(CompetitorId id) const;
    Competitor& at(CompetitorId id);
    /// The competitor who has a car, or null.
    const Competitor* holder_of(CarId car) const;
    /// No two competitors get the same name.
    std::string name_of(CompetitorId id, const Context& context) const;

    /// The newcomer has no car yet.
    CompetitorId add(const Entrant& control, bool from_pack);
    void remove(CompetitorId id);
    /// Whoever had the car loses it.
    void give_car(CompetitorId id, CarId car);

    bool operator==(const CompetitorRoster&) const = default;

private:
    std::vector<Competitor> competitors_;
};

/// For each car of a line-up, the competitor that its driver already is, if any.
using KnownDrivers = PerCar<std::optional<CompetitorId>>;

/// Those who have the first so many cars.
KnownDrivers holders_of_cars(const CompetitorRoster& roster, int cars);

} // namespace rally86
