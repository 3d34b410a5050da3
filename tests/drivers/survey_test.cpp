#include "drivers/survey.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

#include <set>

namespace rally86 {

TEST_CASE("the shipped maps spread over every difficulty, from the Oval to the Slalom") {
    std::map<std::string, int> difficulty;
    std::set<int> seen;
    for (const Game game : all_of<Game>()) {
        for (const SharedTrack& track : shipped(game)) {
            difficulty[track->draft.name] = survey_of(track).difficulty;
            seen.insert(difficulty[track->draft.name]);
        }
    }
    CHECK(seen == std::set{1, 2, 3, 4, 5});
    CHECK(difficulty.at("Oval") == 1);
    CHECK(difficulty.at("Hairpins") == 2);
    CHECK(difficulty.at("Needle's Eye") == 3);
    CHECK(difficulty.at("Grand Prix") == 4);
    CHECK(difficulty.at("Slalom") == 5);
    CHECK(difficulty.at("Pillars") < difficulty.at("Thicket"));
}

TEST_CASE("a survey is the same every time, and finds the crashes at the square corners") {
    const SharedTrack track = track_of(R"(
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
X                 $ :                  X
X                 Ж :                  X
X  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX  X
X  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX  X
X  XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX  X
X                                      X
X                                      X
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
)");
    const Survey survey = survey_of(track);
    CHECK(survey == survey_of(track));
    CHECK(survey.crashes.size() >= 4);
    for (const auto& [cell, count] : survey.crashes) {
        CHECK(track->layout.terrain.open.contains(cell));
        CHECK((cell.x <= 4 || cell.x >= 35));
        CHECK(count > 0);
    }
}

} // namespace rally86
