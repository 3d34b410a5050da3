#pragma once

#include "games/racing/storage/saved_series.hpp"

namespace rally86 {

/// A saved series that can go on.
struct FittingSave {
    SaveId id;
    Choices choices;
    Progress progress;
};

/// A saved championship that cannot go on while its pack is as it is.
struct UnfitSave {
    SaveId id;
    Message reason;
};

/// What was left unfinished of an event: the latest save of each kind.
struct Unfinished {
    std::optional<FittingSave> fitting = {};
    std::optional<UnfitSave> unfit = {};
};

/// `pack` is null but for a championship. A championship's save belongs to the pack in the folder
/// where it was made. If that pack has gone or no longer fits it, it belongs to any pack of the
/// same name and author too.
Unfinished unfinished_series(Event event, const Pack* pack, Venue venue, Context& context);

} // namespace rally86
