#include "games/racing/play/ghost.hpp"

#include "race/session/replaying.hpp"
#include "screen/car_sprite.hpp"

#include <fmt/format.h>

namespace rally86 {

namespace {

/// The car that a replay's ghost follows: the winner, or else the leader at its end.
CarId best_car_of(const Replay& replay) {
    return outcome_of(replay).standings().front();
}

int progress_of(const Race& race, CarId car) {
    return race.gaps_are_moves() ? race.progress(car) : race.car(car).score;
}

} // namespace

Match match_against(const Replay& run) {
    const RaceSetup& old = run.setup;
    return {.setup = {.game = old.game,
                      .rules = old.rules,
                      .track = old.track,
                      .speed = old.speed,
                      .goal = old.goal,
                      .seed = old.seed,
                      .cars = 1,
                      .head_start = {{old.head_start[best_car_of(run)]}},
                      .house = old.house},
            .ghost = std::make_shared<const Replay>(run)};
}

Ghost::Ghost(const std::shared_ptr<const Replay>& run)
    : session_(session_of(run)), car_(best_car_of(*run)), motion_(session_.race(), car_) {
    RaceSession whole_run = session_;
    progress_.push_back(progress_of(whole_run.race(), car_));
    last_progress_ = progress_.front();
    whole_run.run_to_end([this](const Race& race, const CarTurn& car_turn) {
        if (car_turn.car == car_) {
            progress_.push_back(std::max(progress_.back(), progress_of(race, car_)));
        }
    });
    time_ = whole_run.race().finish_time(car_);
}

void Ghost::keep_up_with(const Race& race, const RaceMotion& motion) {
    session_.run_to(race.turns(), [&](const Race& run, const CarTurn& car_turn) {
        if (car_turn.car == car_) {
            motion_.add_turn(run, car_turn, motion.coming_tick(), motion.movement());
        }
    });
    const int progress = progress_of(race, CarId::first);
    const bool has_scored = std::exchange(last_progress_, progress) != progress;
    if (race.winner() && time_) {
        gap_ = race.elapsed() - *time_;
    } else if (race.gaps_are_moves() || has_scored) {
        const auto as_far = std::ranges::lower_bound(progress_, progress);
        const Ticks taken =
            static_cast<int>(as_far - progress_.begin()) * turn_ticks(race.setup().speed);
        gap_ = race.elapsed() - std::min(taken, time_.value_or(taken));
    }
}

void Ghost::tick(const RaceMotion& motion) {
    motion_.tick(session_.race(), motion.now(), motion.movement());
}

void Ghost::draw(Canvas& canvas, const RaceView& view, const Context& context) const {
    const Race& run = session_.race();
    const Point cell = run.car(car_).at;
    if (run.finish_time(car_) && !motion_.is_nearing(cell, view.motion().now())) {
        return;
    }
    const Point origin = origin_of(view.race(), context);
    if (!has_sprites(view.race(), context.settings)) {
        canvas.set(origin + cell, {U'○', Colour::text});
        return;
    }
    const Pose pose = motion_.pose_at(view.motion().time());
    const Point pixel = corner_of_cell(origin) + pose.pixel - Point{0, pose.height};
    draw_car_sprites(
        canvas, std::array{CarSprite{car_, pixel, pose.heading, Bodywork::ghost, pose.opacity}});
}

std::string gap_text(Ticks gap) {
    const int hundredths = std::abs(gap) * 100 / ticks_per_second;
    return fmt::format("{}{}.{:02}", gap < 0 ? '-' : '+', hundredths / 100, hundredths % 100);
}

} // namespace rally86
