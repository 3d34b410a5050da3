#pragma once

#include "platform/sockets/enet.hpp"

namespace rally86 {

/// Returns 1 for a datagram that a host's ENet is not to see. It would acknowledge a stranger's
/// pings with twice their size, and set memory aside for its fragments.
int ENET_CALLBACK screen_datagram(ENetHost* host, ENetEvent* event);

} // namespace rally86
