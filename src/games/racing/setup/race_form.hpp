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

    const Schedule& schedule() const { return *schedule_; }
    /// A series that begins with a match of this form, and is not saved.
    Series series_from(const Match& first) const { return {event_, schedule_, first}; }
    int goal() const { return schedule_->goal(choices_); }
    int most_head_start() const { return goal() - 1; }
    /// Null without a save to go on with.
    const Progress* progress_of_save() const {
        return unfinished_.fitting ? &unfinished_.fitting->progress : nullptr;
    }
    bool has_save() const { return unfinished_.fitting.has_value(); }
    /// Takes the choices with which the saved series of this event and pack was begun.
    void restore_saved_choices();
    /// Calls `use` with the series that begins with a match of this form, or that goes on from the
    /// saved one. That may first need an answer about each newcomer.
    void make_series(const Match& first, Start start, const StartSeries& use) const;
    /// The rows that begin it: "Start"; or with a saved series, "Continue" and "Start anew". A save
    /// that does not fit the pack has a row that says why.
    MenuItems start_items(const Message& about, const std::function<void(Start)>& start);

    /// It has no seed yet.
    Match match() const { return match_for(choices_.seats); }
    /// The same with others in the seats.
    Match match_for(const PerSeat<SeatChoices>& seats) const;

    /// Makes the schedule anew, and looks for a saved series.
    void reload();
    /// Reloads if the choices, the tracks folders or the date have changed. Returns true if there
    /// has been a reload since the last call.
    bool poll();
    /// True once after a pack has been chosen from the list.
    bool take_pack_chosen() { return std::exchange(has_chosen_pack_, false); }
    /// Reloads a last time before a race. If the map is broken, or the save that is wanted has
    /// gone, it says so and returns false.
    bool confirm(Start start);

    /// Draws the schedule's card, or the standings of the saved series if they are wanted and
    /// exist. The house rules of the race that would come next go under the page's heading.
    void draw_card(Canvas& canvas, Rect area, bool of_the_save) const;
    /// What there is to know before starting.
    Message about() const;
    /// The schedule's rows. They must not outlive this.
    MenuItems items();

private:
    Rules rules() const { return info().rules(choices_.rules); }
    RaceKind kind() const { return choices_.kind_for(info()); }
    bool has_unchecked_laps() const;
    /// A pack's note on one of its races. The set-up shows it, since that race begins at once.
    std::optional<Message> note_on_race(int index) const;
    /// The saved progress, with the names that its maps have in today's language.
    Progress saved_progress() const;
    /// The saved series as it was left, to be looked at.
    Series saved_series() const;
    MenuItem unfit_save_item();
    MenuItem item_for(SetupRow row);
    MenuItem map_item();
    MenuItem mode_item();
    MenuItem pack_item();
    MenuItem races_item();
    MenuItem kinds_item();
    void choose_map(const MapChoice& map);

    Context* context_;
    Event event_;
    Choices choices_;
    Venue venue_;
    SharedSchedule schedule_;
    Unfinished unfinished_;
    std::optional<Series> saved_;
    /// What the schedule was made for.
    Choices loaded_choices_;
    Date loaded_on_ = {};
    bool has_reloaded_ = false;
    bool has_chosen_pack_ = false;
    /// The index of the kind of race that the cup's row shows.
    int kind_in_view_ = 0;
};

} // namespace rally86
