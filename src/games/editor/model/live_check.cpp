#include "games/editor/model/live_check.hpp"

#include "track/checks/checks.hpp"

namespace rally86 {

const CheckedTrack* LiveCheck::result(const TrackDraft& draft) {
    if (running_.valid() &&
        running_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
        checked_ = running_.get();
        checked_draft_ = running_draft_;
    }
    if (draft == checked_draft_ || !is_slow_to_check(draft)) {
        return &wait_for(draft);
    }
    if (!running_.valid()) {
        running_draft_ = draft;
        running_ = std::async(std::launch::async, check_track, draft);
    }
    return nullptr;
}

const CheckedTrack& LiveCheck::wait_for(const TrackDraft& draft) {
    if (draft != checked_draft_) {
        checked_ =
            running_.valid() && draft == running_draft_ ? running_.get() : check_track(draft);
        checked_draft_ = draft;
    }
    return checked_;
}

} // namespace rally86
