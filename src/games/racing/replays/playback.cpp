#include "games/racing/replays/playback.hpp"

namespace rally86 {

namespace {
constexpr int turns_between_bookmarks = 1024;
} // namespace

Playback::Playback(Replay replay)
    : replay_(std::move(replay)), outcome_(replay_.outcome()),
      now_{Race{replay_.setup}, RaceView{Race{replay_.setup}}}, bookmarks_{now_} {}

std::optional<HalfTurn> Playback::advance() {
    if (at_end()) {
        return std::nullopt;
    }
    const HalfTurn half_turn = replay_.advance(now_.race);
    now_.view.update(now_.race, half_turn);
    if (now_.race.turns() == count_of(bookmarks_) * turns_between_bookmarks) {
        bookmarks_.push_back(now_);
    }
    return half_turn;
}

void Playback::seek(int turn) {
    now_ =
        item(bookmarks_, Range{0, count_of(bookmarks_) - 1}.clamp(turn / turns_between_bookmarks));
    while (now_.race.turns() < turn && !at_end()) {
        advance();
    }
}

} // namespace rally86
