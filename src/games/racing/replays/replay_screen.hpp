#pragma once

#include "games/racing/replays/playback.hpp"
#include "screen/screen.hpp"

namespace rally86 {

/// How a screen reports that the player wants to race against a replay.
using RaceAgainst = std::function<void(const Replay&)>;

/// Shows a replay, with pause, step, speed and seeking.
class ReplayScreen final : public Screen {
public:
    /// Without `on_race`, it does not offer a race.
    ReplayScreen(Context& context, Replay replay, RaceAgainst on_race);

    void refresh() override { key_hints_ = context().hints(shortcuts()); }
    Shortcuts shortcuts() override;
    void point(const MouseSignal& mouse) override;
    void update(const Input& input) override;
    void interpolate(double part_of_tick) override;
    void draw(Canvas& canvas) const override;
    std::optional<Soundscape> soundscape() const override;
    std::optional<Help> help() const override { return Help{"replay"}; }
    bool shows_key_row() const override { return false; }
    void interrupt() override { playing_ = false; }

private:
    void toggle();
    void open_menu();
    void move(int direction);
    PerCar<std::string> names() const;
    void draw_controls(Canvas& canvas) const;

    Playback playback_;
    RaceAgainst on_race_;
    bool playing_ = true;
    /// The speed in quarters of the race's own: 1 is ¼×, and 32 is 8×.
    int quarters_ = 4;
    /// The race's time that has not been played yet, in quarters of a tick.
    int quarter_ticks_ = 0;
    std::vector<KeyHint> key_hints_;
};

/// Gives a replay's file to the context's `FileExchange`, under the name of its map.
void download_replay(const Replay& replay, const Context& context);

} // namespace rally86
