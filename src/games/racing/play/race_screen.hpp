#pragma once

#include "games/racing/play/coach.hpp"
#include "games/racing/play/ghost.hpp"
#include "games/racing/play/local_drivers.hpp"
#include "games/racing/results/result_screen.hpp"
#include "games/racing/series/series.hpp"
#include "games/racing/view/race_view.hpp"
#include "race/session/lead_history.hpp"
#include "screen/launch.hpp"
#include "screen/screen.hpp"
#include "screen/widgets/countdown.hpp"

namespace rally86 {

/// One race, from the countdown to the finish.
class RaceScreen final : public Screen {
public:
    RaceScreen(Context& context, Series series);

    const Race& race() const { return session_.race(); }

    void refresh() override { key_hints_ = context().hints(shortcuts()); }
    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void update(const Input& input) override;
    void tick() override;
    void draw(Canvas& canvas) const override;
    bool stood_still() const override { return between_car_turns_; }
    std::optional<Help> help() const override;
    std::vector<Seat> seats_for_gamepads() const override { return match().seats(); }
    bool shows_key_row() const override { return false; }
    void interrupt() override;
    void leave() override;

private:
    const Match& match() const { return series_.match(); }

    void show(const CarTurn& car_turn);
    /// Then nobody waits for the computer's cars. It is false in a race of computers alone.
    bool have_all_people_finished() const;
    /// What a player's pause key does.
    void pause_or_leave();
    void finish();
    Sequel sequel();
    /// Closes this race and opens what follows it.
    void go_on();
    void restart();

    std::optional<Remark> ghost_remark() const;

    Series series_;
    RaceSession session_;
    RaceView view_;
    LeadHistory leads_;
    LocalDrivers drivers_;
    std::optional<Ghost> ghost_;
    std::optional<Coach> coach_;
    Countdown countdown_;
    bool paused_ = false;
    /// In the last tick the race was running, and no car's turn fell due.
    bool between_car_turns_ = false;
    std::vector<KeyHint> key_hints_;
};

/// A race alone against the ghost of a replay's best car, on its map and by its rules.
std::shared_ptr<Screen> race_against(Context& context, const Replay& run);

/// A race on a track that may not be saved yet, which sets no record.
std::shared_ptr<Screen> test_drive(Context& context, const SharedTrack& track, Company company,
                                   FinishListener on_finish);

} // namespace rally86
