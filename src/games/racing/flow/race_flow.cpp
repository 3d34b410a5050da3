#include "games/racing/flow/race_flow.hpp"

#include "games/racing/flow/flows.hpp"
#include "games/racing/maps/keep_map.hpp"
#include "games/racing/replays/replay_screen.hpp"
#include "games/racing/results/daily_result.hpp"
#include "games/racing/results/result_screen.hpp"
#include "games/racing/setup/seat_menu.hpp"
#include "games/racing/setup/who_joins.hpp"
#include "games/racing/storage/saved_series.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

void RaceFlow::begin(const Series& series) {
    line_up_ = series.first();
    names_ = context().settings.names;
    const Schedule& schedule = series.schedule();
    if (!series.legs().empty() && (schedule.pack() == nullptr || series.first().is_online())) {
        take_step(NextStep::standings, series);
    } else {
        take_step(schedule.has_standings() ? NextStep::rematch : NextStep::race, series);
    }
}

void RaceFlow::seat(const Match& line_up) {
    const bool is_renamed =
        std::exchange(names_, context().settings.names) != context().settings.names;
    if (!line_up.has_drivers_of(std::exchange(line_up_, line_up)) || is_renamed) {
        change_drivers(context(), series_.value(), line_up,
                       [this](const Series& series) { show_standings(series.next(context())); });
    }
}

void RaceFlow::take_step(NextStep step, const Series& series) {
    switch (step) {
    case NextStep::race:
        // A pack may have been updated while its standings were up.
        start_race(series.schedule().pack() != nullptr ? series.next(context()) : series);
        break;
    case NextStep::computer:
    case NextStep::rematch: start_race(series.next(context())); break;
    case NextStep::next_map: start_race(series.on_next_map(context())); break;
    case NextStep::standings:
        show_standings(series.is_over() ? series : series.next(context()));
        break;
    case NextStep::new_series: show_standings(series.next(context())); break;
    case NextStep::drivers: open<SeatsBox>([this] { return seat_items(); }); break;
    case NextStep::ready:
    case NextStep::lobby:
    case NextStep::back: return_to_base(); break;
    case NextStep::set_up:
        context().go_to_title();
        context().open(set_up_event(context(), series.event(), series.choices()));
        break;
    case NextStep::title: ask_to_go_to_title(); break;
    case NextStep::quit:
        confirm(context(), leaving_warning().value_or(Message{"title.quit"}), "menu.quit", [this] {
            end_for_good();
            context().quit();
        });
        break;
    case NextStep::watch: {
        // While other machines wait, a race against the replay is not offered.
        const Replay replay = race_screen_->recording();
        context().open(leaving_warning()
                           ? std::make_shared<ReplayScreen>(context(), replay, nullptr)
                           : watch_replay(context(), replay));
        break;
    }
    case NextStep::copy_result: copy_result(series.match().setup, context()); break;
    case NextStep::keep_map: keep_map(*series.match().setup.track, context()); break;
    }
}

void RaceFlow::ask_to_go_to_title() {
    if (const std::optional<Message> warning = leaving_warning()) {
        confirm(context(), *warning, "net.leave", [this] {
            end_for_good();
            context().go_to_title();
        });
    } else {
        context().go_to_title();
    }
}

void RaceFlow::close_screens() {
    race_screen_.reset();
    context().close_above(base());
}

void RaceFlow::show_standings(const Series& series) {
    series_ = series;
    if (!series_->is_over()) {
        save_series(*series_, context().store); // The next race has been drawn.
    }
    close_screens();
    open<StandingsScreen>(*series_, static_cast<SeatKeeper&>(*this),
                          [this, shown = *series_](NextStep step) { take_step(step, shown); });
}

void RaceFlow::open_race(std::unique_ptr<RaceFeed> feed, RaceScreenOptions options) {
    close_screens();
    race_screen_ = std::make_shared<RaceScreen>(context(), series_.value().match(), std::move(feed),
                                                std::move(options));
    context().open(race_screen_);
}

void RaceFlow::tick() {
    // A screen that the network opens now is not on the stack until this tick is over.
    const std::shared_ptr<RaceScreen> on_stack = race_screen_;
    tick_network();
    if (race_screen_ && race_screen_ == on_stack) {
        advance_race();
    }
}

void RaceFlow::advance_race() {
    if (race_screen_->is_finished()) {
        return;
    }
    race_screen_->advance();
    if (race_screen_->is_over()) {
        finish_race();
    }
}

void RaceFlow::finish_race() {
    Result result = race_screen_->finish();
    store_result(result, series_.value(), context());
    std::vector<NextStep> steps = steps_after_race();
    // In 1988 there was no lobby or replay to go back to.
    const bool has_way_back = leaving_warning() || result.match.ghost;
    if (result.race.ruleset().display_of_1988 && context().can_quit && !has_way_back) {
        std::erase(steps, NextStep::computer);
        steps = {steps.front(), NextStep::title, NextStep::quit};
    } else {
        steps.insert(steps.end(), {NextStep::watch, NextStep::title});
    }
    context().close_above(*race_screen_);
    open<ResultScreen>(std::move(result), std::move(steps),
                       [this, shown = *series_](NextStep step) { take_step(step, shown); });
}

std::vector<NextStep> RaceFlow::steps_after_race() const {
    const Schedule& schedule = series_.value().schedule();
    const Match& match = series_->match();
    std::vector steps{schedule.has_standings() ? NextStep::standings : NextStep::rematch};
    if (match.ghost) {
        steps.push_back(NextStep::back); // The replay has set this race up.
        return steps;
    }
    if (schedule.has_row(SetupRow::map)) {
        steps.push_back(NextStep::next_map);
    }
    if (schedule.has_row(SetupRow::copy_result)) {
        steps.push_back(NextStep::copy_result);
    }
    steps.push_back(NextStep::set_up);
    return steps;
}

} // namespace rally86
