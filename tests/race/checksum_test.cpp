#include "race/race_checksum.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

#include <set>

namespace rally86 {

TEST_CASE("races are equal, and have one checksum, though their tracks are copies") {
    Race one{{.game = Game::track, .track = track_of(oval)}};
    Race two{{.game = Game::track, .track = track_of(oval)}};
    drive(one, 3, "UF", "R");
    CHECK(one != two);
    drive(two, 3, "UF", "R");
    CHECK(one == two);
    CHECK(checksum_of(one) == checksum_of(two));
}

TEST_CASE("any difference in the set-up or the play tells two races apart") {
    std::vector<Race> races;
    for (const RaceSetup& setup : std::vector<RaceSetup>{{},
                                                         {.rules = Rules::classic},
                                                         {.revision = Revision::first},
                                                         {.track = track_of(oval, Game::rally)},
                                                         {.speed = 6},
                                                         {.goal = 5},
                                                         {.seed = 2},
                                                         {.seed = Seed{2} << 32U},
                                                         {.cars = 1},
                                                         {.head_start = {{0, 1}}}}) {
        // After the first, these differ only in a place or a boost.
        for (const char* keys : {"", "U", "RU", "F"}) {
            Race& race = races.emplace_back(setup);
            drive(race, 1, keys);
            if (setup.rules == Rules::classic && keys == std::string_view{"F"}) {
                drive(race, 1, ""); // There is no boost, so let the time differ.
            }
        }
    }
    std::set<std::uint64_t> checksums;
    for (const Race& race : races) {
        CHECK(std::ranges::count(races, race) == 1);
        checksums.insert(checksum_of(race));
    }
    CHECK(checksums.size() == races.size());
}

} // namespace rally86
