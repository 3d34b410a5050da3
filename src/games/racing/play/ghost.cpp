#include "games/racing/play/ghost.hpp"

#include <fmt/format.h>

namespace rally86 {

Ghost::Ghost(Replay run) : run_(std::move(run)), race_(run_.setup) {
    Race race = race_;

    progress_.push_back(race.progress(CarId::first));
    while (run_.continues(race)) {
        run_.advance(race);
        progress_.push_back(std::max(progress_.back(), race.progress(CarId::first)));
    }
    time_ = race.elapsed();
}

void Ghost::advance() {
    if (run_.continues(race_)) {
        run_.advance(race_);
    }
}

std::optional<Point> Ghost::place() const {
    return race_.winner() ? std::nullopt : std::optional{race_.car(CarId::first).at};
}

Ticks Ghost::gap(const Race& race) const {
    const int progress = race.progress(CarId::first);
    const auto turn =
        static_cast<int>(std::ranges::lower_bound(progress_, progress) - progress_.begin());
    return race.elapsed() -
           (race.winner() ? time_ : std::min(turn * turn_ticks(race.setup().speed), time_));
}

std::string gap_text(Ticks gap) {
    const int hundredths = std::abs(gap) * 100 / ticks_per_second;
    return fmt::format("{}{}.{:02}", gap < 0 ? '-' : '+', hundredths / 100, hundredths % 100);
}

} // namespace rally86
