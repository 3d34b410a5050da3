#include "games/racing/online/offers.hpp"

#include "files/replay_file.hpp"
#include "files/track_file.hpp"

namespace rally86 {

static_assert(most_pack_races <= most_past_races);

namespace {

OfferedPack offered_pack(const Series& series, const Context& context) {
    const Pack& pack = *series.first().pack;
    OfferedPack offered{pack.title};
    for (const PackRace& race : pack.races) {
        offered.races.push_back(race.title);
    }
    for (const CarId car : series.table()) {
        offered.names[car] = driver_name(series.match(), car, context);
    }
    return offered;
}

SharedPack pack_from(const OfferedPack& offered) {
    Pack pack{offered.title};
    for (const std::string& title : offered.races) {
        pack.races.push_back({title});
    }
    return std::make_shared<const Pack>(std::move(pack));
}

} // namespace

Offer offer_of(const Series& series, const CarOwners& owners, const Context& context) {
    const Match& match = series.match();
    Offer offer{.replay = replay_text({match.setup, driver_names(match, context)}),
                .owners = owners,
                .cup = series.event().scoring == Scoring::wins};
    if (series.first().pack) {
        offer.pack = offered_pack(series, context);
    }
    if (series.event().has_standings()) {
        for (const Leg& leg : series.legs()) {
            offer.past.push_back({leg.game, leg.title, leg.scores, leg.standings});
        }
    }
    return offer;
}

Series series_of(const Fixture& fixture, MachineId me, const std::vector<Entrant>& players,
                 const std::optional<Path>& record_to) {
    Match match{.setup = fixture.start.setup, .names = fixture.start.names, .record_to = record_to};
    auto player = players.begin();
    Event event = fixture.offer.cup ? Event::cup : event_of(match.setup);
    if (const auto& pack = fixture.offer.pack) {
        event = Event::championship;
        match.pack = pack_from(*pack);
        match.names = pack->names;
    }
    for (const CarId car : all_cars) {
        const bool here = fixture.offer.owners[car] == me && player != players.end();
        match.entrants[car] = here ? *player++ : Remote{};
    }
    std::vector<Leg> legs;
    legs.reserve(fixture.offer.past.size());
    for (const PastRace& race : fixture.offer.past) {
        legs.push_back({race.game, {}, race.title, race.scores, race.standings});
    }
    return {event, match, {std::move(legs)}};
}

} // namespace rally86
