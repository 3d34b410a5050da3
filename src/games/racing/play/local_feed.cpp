#include "games/racing/play/local_feed.hpp"

namespace rally86 {

LocalFeed::LocalFeed(Match match, const Context& context)
    : match_(std::move(match)), session_(match_.setup) {
    session_.record(driver_names(match_, context));
}

void LocalFeed::pause() {
    countdown_.restart();
    is_paused_ = true;
}

bool LocalFeed::tick(Context& context) {
    if (is_paused_) {
        return false;
    }
    if (countdown_.running()) {
        countdown_.tick(context);
        return false;
    }
    const int played = settled().state().car_turns;
    session_.tick([this](const Race& race, const CarTurn& car_turn) {
        listener_.on_feedback(car_turn);
        listener_.on_confirmed(race, car_turn);
    });
    // Nobody has to wait for the computer's cars.
    is_skipping_to_end_ = have_all_people_finished();
    if (is_skipping_to_end_) {
        session_.run_to_end(listener_.on_confirmed);
    }
    return settled().state().car_turns != played;
}

bool LocalFeed::have_all_people_finished() const {
    const auto is_still_driven = [this](CarId car) {
        return match_.seat_of(car) && !settled().car(car).finished_at;
    };
    return settled().winner() && !match_.seats().empty() &&
           std::ranges::none_of(settled().cars(), is_still_driven);
}

} // namespace rally86
