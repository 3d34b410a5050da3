#include "audio/jukebox.hpp"

namespace rally86 {

void Jukebox::follow(std::optional<Tune> tune, bool is_hurried, double gain) {
    wanted_tune_ = tune;
    is_hurried_ = is_hurried;
    wanted_gain_ = gain;
    steer();
}

void Jukebox::add_to(StereoFrame& mix) {
    if (is_silent()) {
        return;
    }
    player_->add_to(mix, gain_.next());
    if (is_silent()) {
        steer();
    }
}

void Jukebox::steer() {
    constexpr int fading_milliseconds = 150;
    if (tune_ != wanted_tune_ && is_silent()) {
        tune_ = wanted_tune_;
        player_.reset();
        if (tune_) {
            // A tune begins in silence, and fading it in would blunt its first note.
            player_.emplace(sheet_of(*tune_));
            gain_.jump_to(wanted_gain_);
        }
    }
    if (player_) {
        player_->set_hurried(is_hurried_);
        gain_.move_to(tune_ == wanted_tune_ ? wanted_gain_ : 0, fading_milliseconds);
    }
}

} // namespace rally86
