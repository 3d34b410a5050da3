#pragma once

#include "screen/context.hpp"

namespace rally86 {

/// Keeps a check of the track that is being edited. Nearly every map is checked at once. The few
/// that would hold up the typing are checked in the background.
class LiveCheck {
public:
    /// The check of this draft, or null while that is still running.
    const CheckedTrack* result(const TrackDraft& draft, const Context& context);
    /// The check of this draft, however long that takes.
    const CheckedTrack& check_now(const TrackDraft& draft);

private:
    /// The draft that `checked_` is for.
    std::optional<TrackDraft> checked_draft_;
    CheckedTrack checked_;
    /// The draft that `running_` is for, which may have been edited since.
    TrackDraft running_draft_;
    std::shared_future<CheckedTrack> running_;
};

} // namespace rally86
