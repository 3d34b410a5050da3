#pragma once

#include "files/folders.hpp"
#include "net/protocol/network.hpp"

namespace rally86 {

/// The real network. It closes any router's port that a killed copy of the game has left open. Its
/// destructor waits for the router to close any port that it has opened itself.
std::shared_ptr<Network> system_network(const Folders& folders);

} // namespace rally86
