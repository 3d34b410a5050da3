#include "files/formats/author_run.hpp"
#include "games/racing/flow/flows.hpp"
#include "games/racing/flow/race_flow.hpp"
#include "games/racing/play/local_feed.hpp"
#include "games/racing/replays/replay_list.hpp"
#include "games/racing/setup/seat_menu.hpp"
#include "games/racing/setup/setup_screen.hpp"
#include "games/racing/storage/newcomers.hpp"
#include "games/racing/storage/saved_series.hpp"
#include "games/racing/storage/winnings.hpp"
#include "screen/options/pause.hpp"

namespace rally86 {

namespace {

/// A series at this machine alone.
class HomeFlow : public RaceFlow {
public:
    HomeFlow(Context& context, const Series& series)
        : RaceFlow(context), choices_(series.choices()),
          joiner_(context, choices_, SeatJoiner::Rival::moves_over) {
        series_ = series;
    }

    void enter() override { begin(series_.value()); }
    std::vector<Seat> seats_for_gamepads() const override { return joiner_.seats_for_gamepads(); }

protected:
    /// The key that stops the race.
    virtual Shortcut menu_key() {
        return {pause_keys(), "keys.pause", [this] { pause(); }};
    }
    virtual bool has_ghost() const { return series_.value().match().setup.solo(); }

private:
    void start_race(const Series& series) override {
        series_ = series;
        save_race_begun(*series_, context().store);
        const Match& match = series_->match();
        Shortcuts keys{menu_key()};
        if (match.setup.solo()) {
            keys.push_back({restart_keys(), "keys.restart", [this] { restart(); }});
        }
        open_race(local_feed(match, context()), {.keys = std::move(keys),
                                                 .on_interrupt = [this] { pause(); },
                                                 .on_abandon =
                                                     [this, match](const Replay& replay) {
                                                         write_recording(match, replay, context());
                                                     },
                                                 .has_ghost = has_ghost(),
                                                 .on_computer = [this] { race_the_computer(); }});
    }

    void show_standings(const Series& series) override {
        joiner_.skip();
        RaceFlow::show_standings(series);
    }

    std::vector<NextStep> steps_after_race() const override {
        std::vector<NextStep> steps = RaceFlow::steps_after_race();
        if (!race_screen_->unsteered_seats().empty() && steps.front() == NextStep::rematch) {
            steps.insert(steps.begin(), NextStep::computer);
        }
        return steps;
    }

    void take_step(NextStep step, const Series& series) override {
        RaceFlow::take_step(step, step == NextStep::computer ? with_computer(series) : series);
    }

    Match line_up() const {
        Match match = series_.value().first();
        seat_drivers(match, choices_.seats, match.setup.goal - 1);
        return match;
    }

    /// The series with "my match" in each seat that nobody has steered from in this race.
    Series with_computer(const Series& series) {
        for (const Seat seat : race_screen_->unsteered_seats()) {
            choices_.seats[seat] = {Player::my_match};
        }
        line_up_ = line_up();
        return series.with_drivers(
            line_up_, recognise_in_series(series.progress(), line_up_, context().settings));
    }

    void race_the_computer() {
        const Series series = with_computer(series_.value());
        start_race(series.schedule().has_standings() ? series.next(context()).restarted(context())
                                                     : series.next(context()));
    }

    bool join_by(const Press& press) override { return joiner_.take(press); }

    void sync_drivers() override {
        joiner_.poll();
        seat(line_up());
    }

    std::optional<Message> company() const override {
        const bool has_room = head_count(line_up_.people()) < line_up_.setup.ruleset().most_cars;
        return has_room ? std::optional{Message{"standings.join"}} : std::nullopt;
    }

    // A head start stays as it was set up, since it decides whether the series wins a trophy.
    MenuItems seat_items() override {
        MenuItems rows;
        for (const Seat seat : all_seats) {
            const bool is_last =
                line_up().setup.solo() && choices_.seats[seat].player != Player::nobody;
            rows.push_back(seat_item(context(), seat, choices_, 0, !is_last));
        }
        return rows;
    }

    void return_to_base() override { close(); }
    void restart() { start_race(series_.value().restarted(context())); }

    void pause() {
        race_screen_->pause();
        const bool is_counted = series_.value().schedule().has_standings();
        // A series is first saved when its first race is over.
        const bool is_saved = is_counted && !series_->legs().empty();
        open_pause(
            context(), *race_screen_,
            {{Message{is_counted ? "pause.counted_restart" : "pause.restart"},
              [this] { restart(); }}},
            {Message{is_saved ? "pause.counted_leave" : "pause.leave_race"}, [this] { close(); }});
    }

    /// Only its seats change.
    Choices choices_;
    SeatJoiner joiner_;
};

/// A race on the editor's map, which goes straight back to the editor.
class TestDriveFlow final : public HomeFlow {
public:
    TestDriveFlow(Context& context, const Match& match, FinishListener on_finish)
        : HomeFlow(context, Series{match}), on_finish_(std::move(on_finish)) {}

private:
    Shortcut menu_key() override {
        return {{Key::escape, Key::f5, Key::gamepad_start}, "keys.to_editor", [this] { close(); }};
    }
    bool has_ghost() const override { return false; }

    void finish_race() override {
        const Result result = race_screen_->finish();
        const bool won = result.race.winner() == CarId::first;
        context().notify(won ? "race.test_over" : "race.test_lost",
                         time_text(result.race.elapsed()));
        close();
        if (won) {
            on_finish_(result.replay);
        }
    }

    FinishListener on_finish_;
};

Match match_for_one(const SharedTrack& track, Company company, Context& context) {
    return {.setup = {.game = track->draft.game,
                      .track = track,
                      .goal = track->draft.goal(),
                      .seed = context.fresh_seed(),
                      .cars = company == Company::alone ? 1 : 2},
            .entrants = {{Seat::first, MyMatch{}}}};
}

RaceAgainst race_against(Context& context) {
    return [&context](const Replay& run) {
        if (run.setup.mode == RaceMode::usual) {
            context.open(race_at_home(context, Series{match_against(run)}));
        } else {
            context.refuse("replay.no_ghost", message_for("game", run.setup.kind()));
        }
    };
}

} // namespace

std::shared_ptr<Screen> set_up_event(Context& context, Event event,
                                     std::optional<Choices> choices) {
    return std::make_shared<SetupScreen>(
        context, event, choices ? std::move(*choices) : remembered_choices(context, event),
        [&context](const Series& series) { context.open(race_at_home(context, series)); });
}

std::shared_ptr<Screen> set_up_pack(Context& context, const Path& folder) {
    Choices choices = remembered_choices(context, Event::championship);
    choices.pack = folder;
    return set_up_event(context, Event::championship, choices);
}

// The pack that was chosen last comes first if it was left unfinished.
std::shared_ptr<Screen> set_up_career(Context& context) {
    context.tracks.refresh();
    const RaceForm last{context, Event::championship,
                        remembered_choices(context, Event::championship)};
    const std::optional<Path> next =
        next_in_career(load_winnings(context.store, context.tracks), context.tracks);
    return set_up_pack(context, next && !last.has_save() ? *next : last.choices().pack);
}

std::shared_ptr<Screen> race_at_home(Context& context, const Series& series) {
    return std::make_shared<HomeFlow>(context, series);
}

std::shared_ptr<Screen> race_on_map(Context& context, const Path& file, const SharedTrack& track) {
    const std::optional<Replay> run = author_run_of(track);
    Match match = run ? match_against(*run) : match_for_one(track, Company::with_rival, context);
    match.map = {MapChoice::Kind::file, file};
    return race_at_home(context, Series{match});
}

std::shared_ptr<Screen> test_drive(Context& context, const SharedTrack& track, Company company,
                                   FinishListener on_finish) {
    return std::make_shared<TestDriveFlow>(context, match_for_one(track, company, context),
                                           std::move(on_finish));
}

std::shared_ptr<Screen> choose_replay(Context& context) {
    return std::make_shared<ReplayList>(context, race_against(context));
}

std::shared_ptr<Screen> watch_replay(Context& context, Replay replay) {
    return std::make_shared<ReplayScreen>(context, std::move(replay), race_against(context));
}

} // namespace rally86
