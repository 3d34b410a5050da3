#include "drivers/escape.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_CASE("a carrier is headed off only if its straight way goes round and round") {
    for (const bool has_tunnel : {true, false}) {
        TrackDraft draft = draft_of(R"(
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
X  Ж                           X
X                              X
XA        $ F                 AX
X                              X
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
)",
                                    Game::rally);
        draft.obstacles = 0;
        if (!has_tunnel) {
            std::ranges::replace(draft.rows[3], U'A', U' ');
        }
        Race race{
            {.mode = RaceMode::keepaway, .track = admit_track(draft, LapRule::full_circuit).track}};
        drive(race, 16, "R");
        REQUIRE(race.mode().carrier() == CarId::first);

        const std::optional<Point> cell = intercept_for(race, CarId::second, CarId::first);
        REQUIRE(cell.has_value() == has_tunnel);
        if (cell) {
            // It meets the carrier at the tunnel's other end.
            CHECK(cell->y == 3);
            CHECK(cell->x < race.car(CarId::first).at.x);
        }
    }
}

} // namespace rally86
