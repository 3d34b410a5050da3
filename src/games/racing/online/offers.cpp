#include "games/racing/online/offers.hpp"

#include "files/file_name.hpp"
#include "files/replay_file.hpp"
#include "files/track_file.hpp"

namespace rally86 {

Offer offer_of(const Match& match, const Series& so_far, const CarOwners& owners,
               const Context& context) {
    Offer offer{.replay = replay_text({match.setup, driver_names(match, context)}),
                .owners = owners,
                .cup = so_far.event().wins_needed.has_value()};
    if (offer.cup) {
        for (const Leg& leg : so_far.legs()) {
            offer.past.push_back({leg.game, leg.title, leg.scores, leg.standings});
        }
    }
    return offer;
}

Series series_of(const Fixture& fixture, MachineId me, const std::vector<Entrant>& players,
                 const std::optional<Path>& record_to) {
    Match match{.setup = fixture.start.setup, .names = fixture.start.names, .record_to = record_to};
    auto player = players.begin();
    for (const CarId car : first_cars(match.setup.cars)) {
        const bool here = fixture.offer.owners[car] == me && player != players.end();
        match.entrants[car] = here ? *player++ : Remote{};
    }
    std::vector<Leg> legs;
    legs.reserve(fixture.offer.past.size());
    for (const PastRace& race : fixture.offer.past) {
        legs.push_back({race.game, {}, race.title, race.scores, race.standings});
    }
    return {fixture.offer.cup ? Event::cup : event_of(match.setup), match, std::move(legs)};
}

ChosenMap map_of(const Fixture& fixture, const Context& context) {
    const RaceSetup& setup = fixture.start.setup;
    return {.track = setup.track, .draft = setup.map()->draft, .title = map_title(setup, context)};
}

void keep_map(const Track& track, Context& context) {
    const TrackDraft& draft = track.draft;
    context.tracks.refresh();
    const auto is_the_same = [&draft](const SharedEntry& entry) {
        TrackDraft own = entry->draft().value_or(TrackDraft{});
        own.comments.clear(); // These do not travel.
        own.unknown_keys.clear();
        return own == draft;
    };
    if (std::ranges::any_of(context.tracks.entries(), is_the_same)) {
        context.notices.show_now(Message{"online.map_known"});
        return;
    }
    const Path path =
        unused_path(context.store.folders().user_tracks() / file_name_for(draft.name));
    if (context.store.write(path, track_text(draft) + '\n')) {
        context.notices.show_now(Message{"online.map_kept", shown(path.filename())});
    }
}

} // namespace rally86
