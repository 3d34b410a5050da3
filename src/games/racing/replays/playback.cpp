#include "games/racing/replays/playback.hpp"

namespace rally86 {

namespace {
constexpr int turns_between_bookmarks = 1024;
} // namespace

Playback::Playback(Replay replay)
    : replay_(std::make_shared<const Replay>(std::move(replay))), outcome_(outcome_of(*replay_)),
      session_(session_of(replay_)), view_(race()), bookmarks_{{race(), view_}} {}

void Playback::update(const Race& race, const CarTurn& car_turn) {
    view_.update(race, car_turn);
    if (race.turns() == count_of(bookmarks_) * turns_between_bookmarks) {
        bookmarks_.push_back({race, view_});
    }
}

void Playback::tick(const Watcher& watcher) {
    session_.tick([&](const Race& race, const CarTurn& car_turn) {
        update(race, car_turn);
        watcher(race, car_turn);
    });
}

void Playback::seek(int turn) {
    const int nearest = Range{0, count_of(bookmarks_) - 1}.clamp(turn / turns_between_bookmarks);
    session_.jump_to(item(bookmarks_, nearest).race);
    view_ = item(bookmarks_, nearest).view;
    session_.run_to(turn,
                    [this](const Race& race, const CarTurn& car_turn) { update(race, car_turn); });
}

} // namespace rally86
