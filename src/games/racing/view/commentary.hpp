#pragma once

#include "core/message.hpp"
#include "race/race.hpp"

#include <optional>
#include <vector>

namespace rally86 {

/// What there is to tell a player, and how much it matters.
struct Remark {
    enum class Tone : std::uint8_t { quiet, good, bad };

    Message message;
    Tone tone = Tone::quiet;
};

/// Watches a race for what the rules do not keep: lap times, and who is going wrong.
class Commentary {
public:
    explicit Commentary(const Race& race);

    /// Takes in a half-turn that `race` has just played.
    void observe(const Race& race, const HalfTurn& half_turn);

    /// The most pressing thing about a car just now.
    std::optional<Remark> remark(const Race& race, CarId id) const;
    const std::vector<Ticks>& lap_times(CarId id) const { return cars_[id].lap_times; }

private:
    struct CarLog {
        std::vector<Ticks> lap_times;
        Ticks lap_began = 0;
        int moves_left = 0;
        /// Recent moves away from the finish, less those towards it.
        int astray = 0;
        bool missed = false;
        /// The last lap's end, and the turn until which it is news.
        LapEvent lap_end = LapEvent::none;
        int news_until = 0;
    };

    PerCar<CarLog> cars_;
};

} // namespace rally86
