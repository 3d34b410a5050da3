#include "games/racing/replays/playback.hpp"

namespace rally86 {

namespace {
constexpr int turns_between_bookmarks = 1024;
} // namespace

Playback::Playback(Replay replay)
    : replay_(std::make_shared<const Replay>(std::move(replay))), outcome_(outcome_of(*replay_)),
      session_(session_of(replay_)), view_(race()), bookmarks_{{race(), view_}} {}

void Playback::add_bookmark_if_due() {
    if (race().turns() == count_of(bookmarks_) * turns_between_bookmarks) {
        bookmarks_.push_back({race(), view_});
        bookmarks_.back().view.settle(race());
    }
}

std::vector<CarTurn> Playback::tick(const Settings& settings, const Watcher& watcher) {
    session_.tick([&](const Race& race, const CarTurn& car_turn) {
        view_.add_turn(race, car_turn);
        add_bookmark_if_due();
        watcher(race, car_turn);
    });
    return view_.tick(race(), settings);
}

void Playback::seek(int turn) {
    const int nearest = Range{0, count_of(bookmarks_) - 1}.clamp(turn / turns_between_bookmarks);
    session_.jump_to(item(bookmarks_, nearest).race);
    view_ = item(bookmarks_, nearest).view;
    session_.run_to(turn, [this](const Race& race, const CarTurn& car_turn) {
        view_.skip_turn(race, car_turn);
        add_bookmark_if_due();
    });
    view_.settle(race());
}

} // namespace rally86
