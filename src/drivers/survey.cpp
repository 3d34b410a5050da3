#include "drivers/survey.hpp"

#include "drivers/simulation.hpp"

#include <array>

namespace rally86 {

namespace {

constexpr Level surveyor = Level::three;
/// The moves of a survey, enough for luck to even out.
constexpr int long_survey = 8000;
/// Fewer for an arena with features, where the searches for each flag are slow.
constexpr int short_survey = 2500;

constexpr int trouble_of_crash = 100;
constexpr int trouble_of_graze = 20;
constexpr int trouble_of_slide = 15;
/// For a move along a road that is one, two or three cells wide. The computer aims better than a
/// person does, so its crashes alone would make a narrow road look easy.
constexpr std::array trouble_of_squeeze{6, 3, 1};

/// The trouble from which a map has each difficulty after the first.
constexpr std::array<int, difficulties.most - difficulties.least> difficulty_steps{32, 80, 120,
                                                                                   165};

/// The open cells from wall to wall, at right angles to a step.
int width_across(const CellSet& open, Point cell, Point step) {
    const Point across{step.y, -step.x};
    int width = 1;
    for (const Point side : {across, -across}) {
        for (Point at = cell + side; open.contains(at); at = at + side) {
            ++width;
        }
    }
    return width;
}

/// What the races of a survey add up to.
struct SurveyTotals {
    int moves_to_survey = 0;
    std::map<Point, int> crashes = {};
    int trouble = 0;
    int moves = 0;
    int turns = 0;

    /// The limit on turns is for a map on which the driver gets nowhere.
    bool is_full() const { return moves >= moves_to_survey || turns >= 4 * moves_to_survey; }

    void add(const Race& race, const CarTurn& car_turn) {
        const Point at = race.car(car_turn.car).at;
        ++turns;
        if (car_turn.has(CarEvent::crashed)) {
            ++crashes[at];
            trouble += trouble_of_crash;
        } else if (car_turn.has(CarEvent::grazed)) {
            trouble += trouble_of_graze;
        } else if (car_turn.has(CarEvent::slid)) {
            trouble += trouble_of_slide;
        }
        if (!car_turn.path.empty()) {
            ++moves;
            const int width = width_across(race.field().terrain.open, at, car_turn.step);
            trouble +=
                width <= count_of(trouble_of_squeeze) ? item(trouble_of_squeeze, width - 1) : 0;
        }
    }
};

int difficulty_of(int trouble) {
    const auto passed =
        std::ranges::count_if(difficulty_steps, [&](int step) { return trouble >= step; });
    return difficulties.least + static_cast<int>(passed);
}

} // namespace

Survey survey_of(const SharedTrack& track) {
    // An arena fills with obstacles, so it is raced to its own goal, again and again.
    RaceSetup setup{.game = track->draft.game,
                    .track = track,
                    .goal = track->circuit ? goals.most : track->draft.flags,
                    .cars = 1};
    const bool is_slow = !track->circuit && track->layout.terrain.features;
    SurveyTotals totals{.moves_to_survey = is_slow ? short_survey : long_survey};
    for (; !totals.is_full(); ++setup.seed) {
        computer_session(setup, {{surveyor}})
            .run_while(
                [&](const Race& /*race*/) { return !totals.is_full(); },
                [&](const Race& race, const CarTurn& car_turn) { totals.add(race, car_turn); });
    }
    const int trouble = 100 * totals.trouble / std::max(totals.moves, 1);
    return {.crashes = std::move(totals.crashes),
            .trouble = trouble,
            .difficulty = difficulty_of(trouble)};
}

} // namespace rally86
