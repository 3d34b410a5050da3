#include "games/racing/series/map_choice.hpp"
#include "support/sandbox.hpp"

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

} // namespace rally86
