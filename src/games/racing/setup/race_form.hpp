#pragma once

#include "games/racing/setup/choices.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

/// An event's choices while they are being made: the map that they name, the match that they give,
/// and the rows for all but the seats.
class RaceForm {
public:
    RaceForm(Context& context, Event event, Choices choices);

    Event event() const { return event_; }
    const EventInfo& info() const { return info_of(event_); }
    Choices& choices() { return choices_; }
    const Choices& choices() const { return choices_; }
    const ChosenMap& map() const { return map_; }
    int goal() const;
    /// It has no seed yet.
    Match match() const { return match_for(choices_.seats); }
    /// The same with others in the seats.
    Match match_for(const PerSeat<SeatChoices>& seats) const;

    /// Follows the choices and the tracks folders. Returns true if it has looked at the map again.
    bool follow();
    /// Looks at the map a last time before a race. Says so and returns false if it is broken.
    bool confirm_map();

    /// What there is to know before starting.
    Message about() const;
    /// Map, speed, rules and goal, as far as the event has them. They must not outlive this.
    MenuItems items();
    /// Draws the map, or the trophy of an event that picks its own.
    void draw_card(Canvas& canvas, Rect area) const;

private:
    /// A time trial has no choice of them.
    Rules rules() const { return info().solo() ? Rules::modern : choices_.rules; }
    bool has_laps_on_trust() const;
    void look_again();
    void choose_map(const MapChoice& map);
    MenuItem map_item();
    MenuItem speed_item();
    MenuItem goal_item();

    Context* context_;
    Event event_;
    Choices choices_;
    ChosenMap map_;
    /// What `map_` was looked up for.
    Choices looked_at_;
    bool has_looked_ = false;
};

} // namespace rally86
