#pragma once

#include "games/racing/series/progress.hpp"

namespace rally86 {

// The form in which a series' progress is saved, and sent to guests.

/// An object with "drivers", "races", "restarts" and perhaps "next".
Json progress_json(const Progress& progress);

/// Throws a `Failure` unless all of it can be read, and its races agree with its drivers.
Progress read_progress(const Json& json);

} // namespace rally86
