#pragma once

#include "games/racing/play/race_feed.hpp"
#include "net/net_session.hpp"

namespace rally86 {

/// A race between machines. It shows what the session has played, and plays nothing itself. The
/// session's race must have begun, and the session must outlive the feed.
std::unique_ptr<RaceFeed> shared_feed(const NetSession& session);

} // namespace rally86
