#pragma once

#include "drivers/manoeuvres.hpp"
#include "race/race_session.hpp"

namespace rally86 {

enum class Level : std::uint8_t { easy, normal, hard };
constexpr auto names_of(Level /*tag*/) {
    return names("easy", "normal", "hard");
}

/// A computer driver. It presses a person's five keys, and knows only what is on the screen.
class Driver {
public:
    Driver(const Race& race, CarId id, Level level);

    /// The keys for its half-turn, which must be the one that is due.
    Pad drive(const Race& race);

private:
    /// How a level falls short. Chances are in a hundred.
    struct Flaws {
        /// The turns that it takes to see a new flag.
        Range reaction;
        /// The turns that it loses for each hundred moves, and how many it loses at a time.
        int dawdle = 0;
        Range pause;
        /// The chances of running wide at a bend, and of doing so though something is in the way.
        int wide = 0;
        int crash = 0;
        /// The chance, on each turn, of thinking of the boost.
        int boost = 0;
    };
    static const Flaws& flaws_of(Level level);

    Point boost_step(const Outlook& outlook, const Race& race);
    bool decides_to_boost(const Outlook& outlook, const Race& race);
    Point careful_step(const Outlook& outlook, const Race& race);
    Point step_when_blocked(const Outlook& outlook, const Race& race);
    Point with_flaws(Point step, const Race& race);

    CarId id_;
    Flaws flaws_;
    Guide guide_;
    Random random_;
    Point heading_;
    /// A way round the other cars, away from them, or through a boost.
    Plan plan_;
    /// The plan is a boost's, and is no use without it.
    bool boosting_ = false;
    /// The turns that it will stand still for.
    int pause_ = 0;
    /// Hundredths of a turn that its level has still to lose.
    int debt_ = 0;
    int turns_blocked_ = 0;
    int retreats_ = 0;
    int turns_boost_unused_ = 0;
    int score_ = 0;
};

/// Makes a computer driver the source of a car's pads.
void set_driver(RaceSession& session, CarId car, Level level);

} // namespace rally86
