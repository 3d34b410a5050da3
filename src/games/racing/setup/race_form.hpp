#pragma once

#include "games/racing/storage/unfinished.hpp"
#include "screen/widgets/menu.hpp"

namespace rally86 {

enum class Start : std::uint8_t { anew, from_saved };

/// An event's choices while they are being made: the map that they name, the match that they give,
/// and the rows for all but the seats.
class RaceForm {
public:
    RaceForm(Context& context, Event event, Choices choices, Venue venue = Venue::home);

    Event event() const { return event_; }
    const EventInfo& info() const { return info_of(event_); }
    Choices& choices() { return choices_; }
    const Choices& choices() const { return choices_; }

    int goal() const;
    int most_head_start() const { return goal() - 1; }
    /// Whether the speed is the players' to choose.
    bool has_speed() const;
    /// Whether the map or the pack can be raced.
    bool usable() const { return pack_ ? pack_->usable() : map_.usable(); }
    /// Takes the choices with which the saved series of this event and pack was begun.
    void restore_saved_choices();
    /// Calls `use` with the series that begins with a match of this form, or that goes on from the
    /// saved one. That may first need an answer about each newcomer.
    void make_series(const Match& first, Start start,
                     const std::function<void(const Series&)>& use) const;
    /// The rows that begin it: "Start"; or with a saved series, "Continue" and "Start anew". A save
    /// that does not fit the pack has a row that says why.
    MenuItems start_items(const Message& about, const std::function<void(Start)>& start);

    /// It has no seed yet.
    Match match() const { return match_for(choices_.seats); }
    /// The same with others in the seats.
    Match match_for(const PerSeat<SeatChoices>& seats) const;

    /// Looks at the map or the pack, and at the saved series, as they are now.
    void reload();
    /// Follows the choices, the tracks folders and the date. Returns true if it has looked at the
    /// map again.
    bool poll();
    /// Looks at the map and the save a last time before a race. Says so and returns false if the
    /// one is broken, or the other is wanted and has gone.
    bool confirm(Start start);

    /// What there is to know before starting.
    Message about() const;
    /// Map, speed, rules and goal, as far as the event has them. They must not outlive this.
    MenuItems items();
    /// Draws the map, the pack, or the trophy of an event that draws its maps.
    void draw_card(Canvas& canvas, Rect area) const;

private:
    /// A time trial has no choice of them.
    Rules rules() const { return info().solo() ? Rules::modern : choices_.rules; }
    bool laps_are_unchecked() const;
    void look_for_map();
    void look_for_pack();
    /// The saved progress, with the names that its maps have in today's language.
    Progress saved_progress() const;
    MenuItem unfit_save_item();
    /// Whether the players' choice of it counts in some race.
    template <typename T>
    bool leaves_open(std::optional<T> PackRace::* choice) const;
    MenuItem pack_item();
    void choose_map(const MapChoice& map);
    MenuItem map_item();
    MenuItem speed_item();
    MenuItem goal_item();

    Context* context_;
    Event event_;
    Choices choices_;
    Venue venue_;
    ChosenMap map_;
    SharedPack pack_;
    Unfinished unfinished_;
    /// What `map_` was looked up for.
    Choices loaded_choices_;
    Date loaded_on_ = {};
    bool has_reloaded_ = false;
};

} // namespace rally86
