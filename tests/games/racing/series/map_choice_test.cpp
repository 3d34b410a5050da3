#include "files/saving.hpp"
#include "games/racing/maps/map_choice.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"
#include "support/session.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_CASE("left and right step through the maps in the order of the list, and round its ends") {
    const Sandbox home;
    TrackLibrary library{home.folders()};
    library.refresh();
    for (const Game game : all_of<Game>()) {
        const std::vector<MapChoice> choices = map_choices(game, Rules::modern, library, 7);
        for (const MapChoice& choice : choices) {
            for (const int step : {-1, 1}) {
                CHECK(next_map(choice, step, game, Rules::modern, library, 7) ==
                      next_in(choices, choice, step));
            }
        }
    }
}

TEST_CASE("classic rules neither offer nor race a map with the new cells") {
    Session session;
    const Path file = session.sandbox().folders().user_tracks() / "muddy.json";
    write_file(file, track_text(oval_with({{{8, 1}, U'~'}})));
    session.context().tracks.refresh();
    const MapChoice muddy{MapChoice::Kind::file, std::filesystem::canonical(file)};
    for (const Rules rules : all_of<Rules>()) {
        const bool offered =
            contains(map_choices(Game::track, rules, session.context().tracks, 1), muddy);
        CHECK(offered == (rules != Rules::classic));
        CHECK(codes_of(look_up(muddy, Game::track, rules, session.context()).problems) ==
              (offered ? "" : "not_in_classic"));
    }
}

} // namespace rally86
