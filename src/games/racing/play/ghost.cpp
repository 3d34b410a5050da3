#include "games/racing/play/ghost.hpp"

#include "race/replaying.hpp"

#include <fmt/format.h>

namespace rally86 {

Ghost::Ghost(Replay run) : session_(session_of(std::make_shared<const Replay>(std::move(run)))) {
    RaceSession whole_run = session_;
    progress_.push_back(whole_run.race().progress(CarId::first));
    whole_run.run_to_end([this](const Race& race, const HalfTurn& /*half_turn*/) {
        progress_.push_back(std::max(progress_.back(), race.progress(CarId::first)));
    });
    time_ = whole_run.race().elapsed();
}

std::optional<Point> Ghost::place() const {
    const Race& race = session_.race();
    return race.winner() ? std::nullopt : std::optional{race.car(CarId::first).at};
}

Ticks Ghost::gap(const Race& race) const {
    if (race.winner()) {
        return race.elapsed() - time_;
    }
    const auto as_far = std::ranges::lower_bound(progress_, race.progress(CarId::first));
    const auto turns_taken = static_cast<int>(as_far - progress_.begin());
    return race.elapsed() - std::min(turns_taken * turn_ticks(race.setup().speed), time_);
}

std::string gap_text(Ticks gap) {
    const int hundredths = std::abs(gap) * 100 / ticks_per_second;
    return fmt::format("{}{}.{:02}", gap < 0 ? '-' : '+', hundredths / 100, hundredths % 100);
}

} // namespace rally86
