#pragma once

#include "games/snake/snake_options.hpp"
#include "games/snake/snake_rules.hpp"
#include "screen/widgets/countdown.hpp"
#include "screen/widgets/new_record.hpp"

namespace rally86 {

/// Rounds of Snake, one after another.
class SnakeScreen final : public Screen {
public:
    SnakeScreen(Context& context, SnakeOptions options, Seed seed);

    Shortcuts shortcuts() override {
        return {{pause_keys(), "keys.pause", [this] { interrupt(); }}};
    }
    bool take(const Press& press) override;
    void update(const Input& input) override;
    void draw(Canvas& canvas) const override;
    std::optional<Help> help() const override {
        return Help{.topic = "snake", .steering = people()};
    }
    std::vector<Seat> seats_for_gamepads() const override {
        return duel() ? std::vector{Seat::first, Seat::second} : std::vector{Seat::first};
    }
    void interrupt() override;
    void suspend() override { leave(); }
    void leave() override;

private:
    bool duel() const { return options_.players == SnakePlayers::two; }
    People people() const { return duel() ? two_people : one_person; }
    void begin_round();
    void step();
    void enter_score();
    /// The seat that has won the duel, once one has.
    std::optional<Seat> champion() const;
    void offer_rematch(Seat winner);
    void draw_ending(Canvas& canvas, SnakeRound::Ending ending) const;

    SnakeOptions options_;
    SnakeRound round_;
    /// The field, which is drawn again only when it changes.
    Canvas field_;
    Countdown countdown_;
    bool paused_ = false;
    /// The time since the last step, or since the round ended.
    Ticks ticks_ = 0;
    PerSeat<int> wins_;
    int best_ = 0;
    /// The last record that was set, and whether it was in this round.
    std::optional<NewRecord> record_;
    bool record_is_new_ = false;
};

} // namespace rally86
