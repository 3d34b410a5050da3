#include "games/editor/model/live_check.hpp"

#include "track/checks/checks.hpp"

namespace rally86 {

const CheckedTrack* LiveCheck::result(const TrackDraft& draft, const Context& context) {
    if (is_ready(running_)) {
        checked_ = std::exchange(running_, {}).get();
        checked_draft_ = running_draft_;
    }
    if (draft == checked_draft_ || !is_slow_to_check(draft)) {
        return &check_now(draft);
    }
    if (!running_.valid()) {
        running_draft_ = draft;
        running_ = context.start_job([draft] { return check_track(draft); });
    }
    return nullptr;
}

const CheckedTrack& LiveCheck::check_now(const TrackDraft& draft) {
    if (draft != checked_draft_) {
        checked_ = check_track(draft);
        checked_draft_ = draft;
    }
    return checked_;
}

} // namespace rally86
