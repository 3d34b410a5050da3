#include "games/racing/flow/network_flow.hpp"

#include "games/racing/online/shared_feed.hpp"
#include "games/racing/storage/archive.hpp"
#include "screen/options/pause.hpp"
#include "screen/widgets/dialog.hpp"

namespace rally86 {

void NetworkFlow::open_shared_race() {
    race_ = session().race();
    is_paused_ = false;
    const auto keep = [this, match = series_.value().match()](const Replay& replay) {
        if (!replay.turns.empty()) {
            write_recording(match, replay, context());
            save_recent(context().store, replay);
            context().notify("net.replay_kept");
        }
    };
    open_race(shared_feed(session()),
              {.keys = {{pause_keys(), "keys.menu", [this] { open_menu(); }}},
               .on_abandon = keep,
               .passing_keys = [this] { return passing_keys(); }});
}

void NetworkFlow::advance_race() {
    if (race_->is_desynced()) {
        const Result result = race_screen_->finish();
        write_recording(result.match, result.replay, context());
        keep_replay(context().store, result.replay);
        return_to_base();
        context().open(failure_box(context(), Message{"net.out_of_step"}));
        return;
    }
    // Whoever is in the menu must see that the race has stopped, or that it goes on.
    const bool is_paused = session().stage() == RaceStage::paused;
    if (std::exchange(is_paused_, is_paused) != is_paused && !race_screen_->is_finished()) {
        context().close_above(*race_screen_);
    }
    RaceFlow::advance_race();
}

void NetworkFlow::open_menu() {
    PauseHeading heading{.title = Message{is_paused_ ? "pause.title" : "online.goes_on"}};
    if (session().has_cars(session().me())) {
        heading.first = {Message{is_paused_ ? "pause.continue" : "online.pause"},
                         [this] { session().set_paused(!is_paused_); }};
    }
    open_pause(context(), *race_screen_, race_menu_items(),
               {Message{"net.leave"}, [this] { ask_to_go_to_title(); }}, std::move(heading));
}

void NetworkFlow::ask_to_leave(bool company) {
    if (company) {
        confirm(context(), leaving_warning().value(), "net.leave", [this] {
            end_for_good();
            close();
        });
    } else {
        end_for_good();
        go_back();
    }
}

std::shared_ptr<Screen> failure_box(Context& context, const Message& reason) {
    context.play(Cue::refuse);
    return std::make_shared<SuddenDialog>(context, Message{"net.title"},
                                          MenuItems{{Message{"net.ok"}, [] {}}}, reason);
}

} // namespace rally86
