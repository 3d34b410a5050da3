#include "platform/sockets/enet.hpp"
#include "platform/sockets/interfaces.hpp"

#include <ws2tcpip.h>

#include <array>
#include <span>

namespace rally86 {

std::vector<NetworkInterface> network_interfaces() {
    start_sockets();
    std::array<INTERFACE_INFO, 64> list{};
    DWORD size = 0;
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    const int outcome = WSAIoctl(socket, SIO_GET_INTERFACE_LIST, nullptr, 0, list.data(),
                                 sizeof list, &size, nullptr, nullptr);
    enet_socket_destroy(socket);

    std::vector<NetworkInterface> found;
    const std::size_t count = outcome == 0 ? size / sizeof(INTERFACE_INFO) : 0;
    for (const INTERFACE_INFO& entry : std::span{list}.first(count)) {
        const auto is = [&entry](u_long flag) { return (entry.iiFlags & flag) != 0; };
        if (is(IFF_UP)) {
            found.push_back({ip_of(entry.iiAddress.AddressIn.sin_addr.s_addr),
                             ip_of(entry.iiNetmask.AddressIn.sin_addr.s_addr), is(IFF_LOOPBACK),
                             is(IFF_BROADCAST)});
        }
    }
    return found;
}

} // namespace rally86
