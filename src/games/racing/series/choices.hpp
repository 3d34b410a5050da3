#pragma once

#include "files/fields.hpp"
#include "games/racing/series/cup_plan.hpp"
#include "games/racing/series/event.hpp"
#include "games/racing/series/match.hpp"

namespace rally86 {

/// What was chosen for one seat.
struct SeatChoices {
    Player player = Player::human;
    Assist assist = Assist::none;
    int head_start = 0;

    friend bool operator==(SeatChoices, SeatChoices) = default;
};

/// What was chosen on a set-up screen. Each event remembers its own.
struct Choices {
    PerSeat<SeatChoices> seats = {{{{}, {}, {Player::nobody}, {Player::nobody}}}};
    MapChoice map = {};
    RaceMode mode = RaceMode::usual;
    int speed = default_speed;
    Rules rules = Rules::modern;
    /// Absent while the goal is the map's own.
    std::optional<int> goal = {};
    /// The folder of a championship's pack.
    Path pack = {};
    CupPlan cup = {};
    /// They are kept even while the rules have no use for them.
    HouseRules house = {};

    /// The chosen mode, unless the event or the rules do not have it.
    RaceKind kind_for(const EventInfo& event) const {
        const bool suits = !event.solo && !unsuitable_mode({event.game, mode}, rules);
        return {event.game, suits ? mode : RaceMode::usual};
    }

    /// False for a seat beyond the cars that the rules allow.
    bool has_car_for(Seat seat) const {
        return static_cast<int>(seat) < ruleset_of(rules).most_cars;
    }

    bool operator==(const Choices&) const = default;
};

/// Gives the cars of a match to those in the seats, as far as its rules have cars.
void seat_drivers(Match& match, const PerSeat<SeatChoices>& seats, int most_head_start);

/// The choices that would set up a match again. `pack` is the championship's, or null.
Choices choices_of(const Match& match, const Pack* pack = nullptr);

/// Any choice that is missing or bad takes the event's default.
Choices read_choices(const Fields& fields, Event event);
/// Puts a person in each seat that the event's set-up may not leave empty.
void fill_needed_seats(Choices& choices, Event event);
Json choices_json(const Choices& choices);

MapChoice read_map_choice(const Fields& fields);
Json map_choice_json(const MapChoice& map);

/// The remembered choices. Until there are any, `opponent` has the second seat if that needs a
/// driver.
Choices load_choices(Store& store, Event event, Player opponent = Player::human);
void save_choices(Store& store, Event event, const Choices& choices);

} // namespace rally86
