#pragma once

#include "games/racing/hud/hud.hpp"
#include "games/racing/play/coach.hpp"
#include "games/racing/play/ghost.hpp"
#include "games/racing/play/local_drivers.hpp"
#include "games/racing/play/race_feed.hpp"
#include "games/racing/play/result.hpp"
#include "games/racing/play/start_guide.hpp"
#include "games/racing/view/race_sounds.hpp"
#include "games/racing/view/race_view.hpp"
#include "screen/screen.hpp"

namespace rally86 {

/// What the flow that opens a race screen has to say about it.
struct RaceScreenOptions {
    /// The screen's own keys. A player's pause key does what the first of them does.
    Shortcuts keys;
    /// Runs when the window has lost the focus or a gamepad, or help is about to open.
    Callback on_interrupt = [] {};
    /// Gets the recording if the screen closes before `finish` has been called.
    std::function<void(const Replay&)> on_abandon = [](const Replay& /*so_far*/) {};
    /// The race is against the match's ghost, or else against the best run so far.
    bool has_ghost = false;
    /// If it is set, the screen offers to give the computer any car that nobody steers.
    Callback on_computer = {};
    /// Gives any keys that the screen has only for a while.
    std::function<Shortcuts()> passing_keys = [] { return Shortcuts{}; };
};

/// One race, from the countdown to the finish, at home or over a network. It steers the cars of
/// this machine, and shows what its feed plays.
class RaceScreen final : public Screen {
public:
    RaceScreen(Context& context, Match match, std::unique_ptr<RaceFeed> feed,
               RaceScreenOptions options);

    const Race& race() const { return feed_->shown(); }
    Replay recording() const { return feed_->recording(); }
    /// Lets a tick of the race pass. The flow calls it, once the network has had its own tick.
    void advance();
    void pause() { feed_->pause(); }
    bool is_over() const { return feed_->revealed().over(); }
    /// Hands over the race as it stands, for the caller to store.
    Result finish();
    /// The people who have never steered, while another has.
    std::vector<Seat> unsteered_seats() const { return drivers_.unsteered_seats(); }
    const RaceView& view() const { return view_; }
    bool is_finished() const { return is_finished_; }

    void refresh() override;
    Shortcuts shortcuts() override;
    bool take(const Press& press) override {
        return drivers_.take(press, options_.keys.front().run);
    }
    void update(const Input& input) override;
    void tick() override;
    void interpolate(double part_of_tick) override;
    void draw(Canvas& canvas) const override;
    bool stood_still() const override { return stood_still_; }
    std::optional<Soundscape> soundscape() const override;
    std::optional<Help> help() const override;
    std::vector<Seat> seats_for_gamepads() const override { return match_.seats(); }
    bool shows_key_row() const override { return false; }
    void interrupt() override { options_.on_interrupt(); }
    void leave() override;

private:
    void on_revealed(const Race& moment, const CarTurn& car_turn);
    /// A coached race waits for the newcomer's first key.
    bool is_reading_advice() const;
    bool is_running() const;
    bool offers_computer() const;
    /// Lets a tick pass for the view, and makes the sounds of what comes into sight.
    void animate();
    /// The match with its drivers' names, and a mark on each stand-in.
    Match match_as_driven() const;
    /// Says in the countdown what a mode is about, since a cup may spring it on the players.
    void draw_aim(Canvas& canvas) const;
    std::optional<HudAside> ghost_aside() const;
    /// The keys of each person who is slow to set off, and then the offer of the computer.
    PerCar<std::string> reminders() const;

    Match match_;
    std::unique_ptr<RaceFeed> feed_;
    RaceScreenOptions options_;
    RaceView view_;
    RaceSounds sounds_;
    LeadHistory leads_;
    LocalDrivers drivers_;
    std::optional<Ghost> ghost_;
    std::optional<Coach> coach_;
    StartGuide start_guide_;
    std::optional<Banner> banner_;
    std::vector<KeyHint> key_hints_;
    /// `update` has run in this tick. It does so only while no other screen is over this one.
    bool has_had_input_ = false;
    bool is_on_top_ = false;
    /// The view has had the last tick.
    bool is_animated_ = false;
    bool stood_still_ = false;
    bool is_finished_ = false;
};

} // namespace rally86
