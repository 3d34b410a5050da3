#pragma once

#include "games/racing/play/ghost.hpp"
#include "games/racing/series/match.hpp"
#include "games/racing/view/race_view.hpp"
#include "input/steering.hpp"
#include "screen/screen.hpp"
#include "screen/widgets/countdown.hpp"

namespace rally86 {

/// One race, from the countdown to the finish.
class RaceScreen final : public Screen {
public:
    RaceScreen(Context& context, Match match);

    Shortcuts shortcuts() override;
    bool take(const Press& press) override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override;
    bool shows_key_row() const override { return false; }
    void interrupt() override;
    void leave() override;

private:
    SteeringOptions steering_options() const;
    void play_half_turn();
    void finish();
    /// Closes this race and opens the one that follows it.
    void go_on();
    void restart();
    void write_recording();
    std::optional<Remark> ghost_remark() const;

    Match match_;
    Race race_;
    Replay replay_;
    RaceView view_;
    PerSeat<Steering> steering_;
    PerCar<std::optional<Driver>> drivers_;
    std::optional<Ghost> ghost_;
    Countdown countdown_;
    Ticks since_half_turn_ = 0;
    bool paused_ = false;
    std::vector<KeyHint> key_hints_;
};

/// A race of one car on a track that may not be saved yet, which sets no record.
std::shared_ptr<Screen> test_drive(Context& context, const SharedTrack& track);

} // namespace rally86
