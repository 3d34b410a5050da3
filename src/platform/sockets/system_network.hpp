#pragma once

#include "net/network.hpp"

namespace rally86 {

/// The real network. When it goes, it waits for the router to close any port that it has opened.
std::shared_ptr<Network> system_network();

} // namespace rally86
