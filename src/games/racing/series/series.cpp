#include "games/racing/series/series.hpp"

#include "games/racing/series/championship.hpp"

namespace rally86 {

namespace {

/// A driver takes the name that the person in control has now. One without a name stays "Player 3"
/// in another seat.
void rename(Competitor& driver, const Settings& settings) {
    Identity now = identity_of(driver.control, settings);
    if (!std::holds_alternative<Seat>(now) || !std::holds_alternative<Seat>(driver.identity)) {
        driver.identity = std::move(now);
    }
}

} // namespace

Series::Series(Event event, SharedSchedule schedule, const Match& first, Progress progress,
               const KnownDrivers& known)
    : event_(event), schedule_(std::move(schedule)), first_(first), match_(first),
      progress_(std::move(progress)) {
    CompetitorRoster& roster = progress_.roster;
    for (const Competitor& competitor : std::vector{roster.all()}) {
        if (!progress_.has_raced(competitor.id) && !contains(known.values, competitor.id)) {
            roster.remove(competitor.id);
        } else if (!competitor.from_pack) {
            roster.at(competitor.id).car.reset();
        }
    }
    for (const CarId car : first_cars(first.setup.cars)) {
        const CompetitorId id = known[car] ? *known[car] : roster.add(first.entrants[car], false);
        roster.at(id).control = first.entrants[car];
        roster.give_car(id, car);
    }
}

Choices Series::choices() const {
    Choices chosen = choices_of(schedule_->has_standings() ? first_ : match_, schedule_->pack());
    if (const CupPlan* plan = schedule_->cup_plan()) {
        chosen.cup = *plan;
    }
    return chosen;
}

Standing Series::standing_of(CarId car) const {
    const Standings table = standings();
    return *std::ranges::find(table, roster().holder_of(car)->id, &Standing::competitor);
}

void Series::add_result(const RaceResults& results, std::string map_title) {
    Leg leg{match_.setup.kind(), match_.map, std::move(map_title), {}};
    for (const CarResult& result : results) {
        leg.finishes.push_back({roster().holder_of(result.car)->id, result});
    }
    if (const Pack* pack = schedule_->pack()) {
        leg.terms = terms_of(item(pack->races, count_of(legs())), *match_.setup.map());
    }
    progress_.legs.push_back(std::move(leg));
    progress_.drawn.reset();
}

Series Series::with_drivers(const Match& line_up, const KnownDrivers& known) const {
    Match first = schedule_->has_standings() ? first_ : match_;
    first.entrants = line_up.entrants;
    first.names = {};
    first.setup.cars = line_up.setup.cars;
    first.setup.assists = line_up.setup.assists;
    for (const CarId car : all_cars) {
        first.setup.head_start[car] = std::min(line_up.setup.head_start[car], first.setup.goal - 1);
    }
    KnownDrivers all_known = known;
    if (first.setup.solo() && schedule_->pack() == nullptr) {
        first.entrants[item(all_cars, first.setup.cars++)] = MyMatch{};
        for (const Competitor& earlier : roster().all()) {
            if (earlier.control == Entrant{MyMatch{}} && earlier.id != known[CarId::first]) {
                all_known[CarId::second] = earlier.id;
            }
        }
    }
    Series series{event_, schedule_, first, progress_, all_known};
    series.match_.setup.seed = match_.setup.seed;
    series.save_slot_ = save_slot_;
    return series;
}

Series Series::restarted(Context& context) const {
    Series series = *this;
    series.set_current_race(rematch(series, context), context);
    series.progress_.restarts = std::min(progress_.restarts + 1, most_restarts);
    return series;
}

Series Series::on_next_map(Context& context) const {
    Series series = *this;
    series.set_current_race(rematch_on_next_map(series, context), context);
    return series;
}

Series Series::next(Context& context) const {
    Series series = is_over() ? begun_anew() : *this;
    if (SharedSchedule latest = schedule_->reread(series, context)) {
        series.schedule_ = std::move(latest);
    }
    Match match = series.schedule_->next_race(series, context);
    if (const auto& drawn = series.progress_.drawn) {
        match.setup.seed = drawn->seed;
    }
    series.set_current_race(std::move(match), context);
    return series;
}

Series Series::begun_anew() const {
    Series series{event_, schedule_, first_};
    series.match_.setup.seed = match_.setup.seed;
    if (save_slot_) {
        series.save_in({.venue = save_slot_->venue, .replaces = save_slot_->own});
    }
    return series;
}

void Series::set_current_race(Match match, const Context& context) {
    match_ = std::move(match);
    if (!schedule_->has_standings()) {
        return;
    }
    CompetitorRoster& roster = progress_.roster;
    give_cars_to_rivals(roster, match_, first_.setup.cars);
    for (const CarId car : first_cars(first_.setup.cars)) {
        rename(roster.at(roster.holder_of(car)->id), context.settings);
    }
    for (const CarId car : first_cars(match_.setup.cars)) {
        match_.names[car] = roster.name_of(roster.holder_of(car)->id, context);
    }
    progress_.drawn = {match_.map, match_.setup.seed, match_.setup.kind()};
}

} // namespace rally86
