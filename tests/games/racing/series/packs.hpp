#pragma once

#include "files/formats/track_file.hpp"
#include "games/racing/series/series.hpp"
#include "games/racing/storage/tally.hpp"
#include "support/learner.hpp"
#include "support/maps.hpp"
#include "support/session.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace rally86 {

/// Saves the small oval under a name, at a path within the user's tracks.
inline Path drop_oval(Session& session, const std::string& path, const std::string& name = "") {
    TrackDraft draft = draft_of(oval);
    draft.name = name;
    draft.laps = 1;
    return session.sandbox().write("data/rally86/tracks/" + path, track_text(draft));
}

/// The pack in a folder of the user's tracks, with this `pack.json` unless that is empty.
inline SharedPack own_pack(Session& session, const std::string& folder,
                           const std::string& text = "") {
    if (!text.empty()) {
        session.sandbox().write("data/rally86/tracks/" + folder + "/pack.json", text);
    }
    TrackLibrary& tracks = session.context().tracks;
    tracks.refresh();
    const TrackFolder* found = find_pack(to_path(folder), tracks);
    REQUIRE(found != nullptr);
    return std::make_shared<const Pack>(pack_of(*found, tracks, english()));
}

/// From the title to the set-up of the last pack.
inline void open_own_pack(Session& session) {
    session.open("career");
    session.choose(session.text("setup.pack"));
    session.press({Key::end, Key::enter});
}

/// The results of a race from the place of each car.
inline RaceResults in_places(const std::vector<int>& places) {
    RaceResults results;
    for (const CarId car : first_cars(count_of(places))) {
        results.push_back({car, item(places, static_cast<int>(car))});
    }
    std::ranges::sort(results, {},
                      [](CarResult result) { return std::pair{result.place, result.car}; });
    return results;
}

/// The series after some more races, each given as the place of each car.
inline Series after_races(Series series, const std::vector<std::vector<int>>& races,
                          Context& context) {
    for (const std::vector<int>& places : races) {
        series = series.next(context);
        REQUIRE(series.match().setup.cars == count_of(places));
        series.add_result(in_places(places), "Map");
    }
    return series;
}

/// The standings as "1 Anna 16, 2 Fox 12", with wins for an event that has no points.
inline std::string table_of(const Series& series, const Context& context) {
    std::string text;
    for (const Standing& row : series.standings()) {
        const int score = series.schedule().has_standings() ? row.points : row.wins;
        text += fmt::format("{}{} {} {}", text.empty() ? "" : ", ", row.place,
                            series.roster().name_of(row.competitor, context), score);
    }
    return text;
}

inline std::string tallies_text(Context& context) {
    std::string text;
    for (const Tally& tally : load_tallies(context)) {
        for (const auto& [name, wins] : tally) {
            text += fmt::format("{} {}, ", name, wins);
        }
    }
    return text;
}

inline std::string titles_in(const Pack& pack) {
    std::string titles;
    for (const PackRace& race : pack.races) {
        titles += (titles.empty() ? "" : ", ") + race.title;
    }
    return titles;
}

} // namespace rally86
