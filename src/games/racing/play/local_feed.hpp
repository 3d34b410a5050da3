#pragma once

#include "games/racing/play/race_feed.hpp"
#include "games/racing/series/match.hpp"

namespace rally86 {

/// A race that this machine runs by itself.
std::unique_ptr<RaceFeed> local_feed(const Match& match, const Context& context);

} // namespace rally86
