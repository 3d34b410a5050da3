#pragma once

#include "core/message.hpp"
#include "race/race.hpp"

#include <optional>
#include <vector>

namespace rally86 {

/// What there is to tell a driver.
struct News {
    Message message;
    /// The other drivers need to know it too.
    bool concerns_all = false;
};

/// Watches a race for what the rules do not keep: lap times, steady places, and who is going wrong.
class Commentary {
public:
    explicit Commentary(const Race& race);

    /// Takes in a car turn that `race` has just played.
    void observe(const Race& race, const CarTurn& car_turn);

    /// The most pressing thing about a car just now.
    std::optional<News> news(const Race& race, CarId id) const;
    bool has_missed_gate(CarId id) const { return cars_[id].missed.has_value(); }
    /// True for a car that has missed a gate, or has been going the wrong way.
    bool is_lost(const Race& race, CarId id) const;
    /// A car's place from 1, and its gap to the first. They change only between turns, and cars
    /// that are side by side keep their places, so that the top row does not flicker.
    int place(CarId id) const { return cars_[id].place; }
    int gap(CarId id) const { return cars_[id].gap; }
    /// The gap on a circuit, as a time.
    Ticks time_gap(CarId id) const { return cars_[id].time_gap; }
    /// True once the race is over, for a car that has that result.
    bool did_not_finish(CarId id) const { return cars_[id].did_not_finish; }

    /// The car turns that a car's last wreck stopped it for.
    int stall_length(CarId id) const { return cars_[id].stall_length; }

    const std::vector<Ticks>& lap_times(CarId id) const { return cars_[id].lap_times; }

private:
    struct CarLog {
        std::vector<Ticks> lap_times;
        Ticks lap_began = 0;
        int moves_left = 0;
        /// Recent moves away from the finish, less those towards it.
        int astray = 0;
        /// The checkpoint that it has to go back for.
        std::optional<char32_t> missed;
        /// The turn until which its last move away from the finish is news.
        int warning_until = 0;
        /// The last lap's end, and the turn until which it is news.
        LapEvent lap_end = LapEvent::none;
        int news_until = 0;
        /// The turn until which its last point is news.
        int point_until = 0;
        /// No other car had so many points when it scored its last.
        bool scored_first = false;
        int stall_length = 1;
        int stall_left = 0;
        int place = 1;
        int gap = 0;
        Ticks time_gap = 0;
        bool did_not_finish = false;
    };

    void rank(const Race& race);
    /// The order last shown, in which a car passes the one ahead only once it is clear of it.
    std::vector<CarId> running_order(const Race& race) const;
    /// Once there is a winner, the places and the gaps are those of the results.
    void rank_by_results(const Race& race);

    PerCar<CarLog> cars_;
};

/// True for a car on its last lap or at its match point. A race of one lap has no last one.
bool is_one_point_short(const Race& race, CarId id);

} // namespace rally86
