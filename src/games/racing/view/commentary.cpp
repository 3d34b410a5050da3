#include "games/racing/view/commentary.hpp"

#include "core/text.hpp"
#include "ui/strings.hpp"

namespace rally86 {

namespace {
constexpr int wrong_way_moves = 4;
constexpr Ticks news_time = 2 * ticks_per_second;
} // namespace

Commentary::Commentary(const Race& race) {
    for (const CarId id : race.cars()) {
        cars_[id].moves_left = race.moves_left(id);
    }
}

void Commentary::observe(const Race& race, const HalfTurn& half_turn) {
    CarLog& log = cars_[half_turn.car];
    const int change = race.moves_left(half_turn.car) - log.moves_left;
    log.moves_left += change;
    if (std::abs(change) <= count_of(half_turn.path)) { // A larger jump is the line being crossed.
        log.astray = Range{0, wrong_way_moves + 1}.clamp(log.astray + change);
    }

    const LapEvent news = half_turn.lap_news();
    if (news == LapEvent::completed) {
        log.lap_times.push_back(race.elapsed() - log.lap_began);
    }
    if (news == LapEvent::completed || news == LapEvent::voided) {
        log.lap_end = news;
        log.lap_began = race.elapsed();
        log.news_until = race.turns() + news_time / turn_ticks(race.setup().speed);
        log.astray = 0;
    }
    if (news != LapEvent::none) {
        log.missed = news == LapEvent::missed_checkpoint;
    }
}

std::optional<Remark> Commentary::remark(const Race& race, CarId id) const {
    using Tone = Remark::Tone;
    const Car& car = race.car(id);
    const CarLog& log = cars_[id];
    const RaceSetup& setup = race.setup();
    const Ruleset& ruleset = race.ruleset();
    const bool news = race.turns() < log.news_until;
    if (race.winner()) {
        return std::nullopt;
    }
    if (car.wrecked) {
        return Remark{Message{"race.stalled", car.stall + 1}, Tone::bad};
    }
    if (const auto& circuit = race.track().circuit; circuit && log.missed) {
        return Remark{
            Message{"race.missed", encode(item(circuit->course.checkpoints, car.lap.touched))},
            Tone::bad};
    }
    if (news && log.lap_end == LapEvent::voided) {
        return Remark{Message{"race.void"}, Tone::bad};
    }
    if (ruleset.laps == LapRule::full_circuit && log.astray >= wrong_way_moves) {
        return Remark{Message{"race.wrong_way"}, Tone::bad};
    }
    if (car.score == setup.goal - 1) {
        return Remark{Message{setup.game == Game::track ? "race.last_lap" : "race.match_point"},
                      Tone::good};
    }
    if (news) {
        return Remark{Message{"race.lap_time", time_text(log.lap_times.back())}, Tone::good};
    }
    if (ruleset.action == Action::fires_boost && car.boost.ready()) {
        return Remark{Message{"race.boost_ready"}};
    }
    return std::nullopt;
}

} // namespace rally86
