#pragma once

#include "files/track_file.hpp"
#include "games/racing/series/pack.hpp"
#include "support/maps.hpp"
#include "support/session.hpp"

#include <doctest/doctest.h>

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

inline std::string titles_in(const Pack& pack) {
    std::string titles;
    for (const PackRace& race : pack.races) {
        titles += (titles.empty() ? "" : ", ") + race.title;
    }
    return titles;
}

} // namespace rally86
