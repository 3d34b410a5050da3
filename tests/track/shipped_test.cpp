#include "support/maps.hpp"
#include "track/generate/brushes.hpp"

#include <doctest/doctest.h>

#include <map>
#include <set>

namespace rally86 {

TEST_CASE("each shipped circuit with features has a second route that is nearly as quick") {
    // A barrier across the quickest route.
    const std::map<std::string, Rect> barriers{
        {"Two Fords", {13, 13, 12, 1}},  {"Frozen Lake", {42, 1, 1, 13}},
        {"Flyover", {14, 10, 1, 7}},     {"Salt Flats", {40, 1, 1, 5}},
        {"Tunnel Pass", {34, 13, 1, 2}}, {"Rush Hour", {12, 11, 1, 6}},
        {"Piers", {16, 20, 46, 7}},      {"Assembly Line", {68, 6, 9, 1}}};
    for (const SharedTrack& track : shipped(Game::track)) {
        if (!track->layout.terrain.features) {
            continue;
        }
        CAPTURE(track->draft.name);
        TrackDraft draft = track->draft;
        paint(draft, cells_in(barriers.at(draft.name)), sign::wall);
        const SharedTrack barred = admit_track(draft, LapRule::full_circuit).track;
        REQUIRE(barred);
        const int lost = sure(barred->circuit).lap_length() - sure(track->circuit).lap_length();
        CAPTURE(lost);
        CHECK(Range{1, 5}.contains(lost));
    }
}

TEST_CASE("the shipped maps with features are described in both languages, and use six sceneries") {
    std::set<Scenery> sceneries;
    for (const Game game : all_of<Game>()) {
        for (const SharedTrack& track : shipped(game)) {
            if (const TrackDraft& draft = track->draft; track->layout.terrain.features) {
                CAPTURE(draft.name);
                CHECK(draft.name_translations.contains("ru"));
                CHECK_FALSE(draft.description.empty());
                CHECK(draft.description_translations.contains("ru"));
                sceneries.insert(sure(draft.looks.scenery));
            }
        }
    }
    CHECK(sceneries.size() == 6);
}

} // namespace rally86
