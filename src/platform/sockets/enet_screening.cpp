#include "platform/sockets/enet_screening.hpp"

#include <cstring>
#include <span>

namespace rally86 {

namespace {

template <typename Command>
Command command_at(std::span<const enet_uint8> bytes) {
    Command command{};
    std::memcpy(&command, bytes.data(), std::min(bytes.size(), sizeof command));
    return command;
}

/// The size of the first command, if it is one that a guest sends. ENet answers none of those but
/// the request to connect, and that with fewer bytes.
std::optional<std::size_t> size_of_guest_command(std::span<const enet_uint8> commands) {
    switch (commands.front()) {
    case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE: return sizeof(ENetProtocolAcknowledge);
    case int{ENET_PROTOCOL_COMMAND_CONNECT} | int{ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE}:
        return sizeof(ENetProtocolConnect);
    case int{ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED} | int{ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED}:
        return sizeof(ENetProtocolSendUnsequenced) +
               ENET_NET_TO_HOST_16(command_at<ENetProtocolSendUnsequenced>(commands).dataLength);
    default: return std::nullopt;
    }
}

} // namespace

int ENET_CALLBACK screen_datagram(ENetHost* host, ENetEvent* /*event*/) {
    const std::span<const enet_uint8> datagram{host->receivedData, host->receivedDataLength};
    const auto flags = ENET_NET_TO_HOST_16(command_at<ENetProtocolHeader>(datagram).peerID);
    const bool has_time = (flags & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    std::size_t read = has_time ? sizeof(ENetProtocolHeader) : sizeof(enet_uint16);
    while (read < datagram.size()) {
        const auto size = size_of_guest_command(datagram.subspan(read));
        if (!size) {
            return 1;
        }
        read += *size;
    }
    return read == datagram.size() ? 0 : 1;
}

} // namespace rally86
