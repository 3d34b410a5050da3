#pragma once

#include "net/protocol/address.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <bit>
#include <stdexcept>

namespace rally86 {

/// A UDP socket on loopback alone, at a port that the system picks.
class LoopbackSocket {
public:
    LoopbackSocket() : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
        sockaddr address = address_at(0);
        socklen_t size = sizeof address;
        if (bind(socket_, &address, size) != 0 || getsockname(socket_, &address, &size) != 0) {
            throw std::runtime_error("no socket on loopback");
        }
        port_ = ntohs(std::bit_cast<sockaddr_in>(address).sin_port);
    }
    LoopbackSocket(const LoopbackSocket&) = delete;
    LoopbackSocket& operator=(const LoopbackSocket&) = delete;
    ~LoopbackSocket() { close(socket_); }

    Port port() const { return port_; }

    void send(Port to, std::string_view bytes) const {
        const sockaddr address = address_at(to);
        sendto(socket_, bytes.data(), bytes.size(), 0, &address, sizeof address);
    }

    /// The next datagram, or nothing.
    std::string receive() const {
        Port ignored = 0;
        return receive(ignored);
    }

    std::string receive(Port& from) const {
        std::array<char, 2048> bytes{};
        sockaddr address{};
        socklen_t address_size = sizeof address;
        const ssize_t size =
            recvfrom(socket_, bytes.data(), bytes.size(), 0, &address, &address_size);
        from = ntohs(std::bit_cast<sockaddr_in>(address).sin_port);
        return {bytes.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
    }

private:
    static sockaddr address_at(Port port) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(static_cast<std::uint16_t>(port));
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        return std::bit_cast<sockaddr>(address);
    }

    int socket_;
    Port port_ = 0;
};

inline Port free_port() {
    return LoopbackSocket{}.port();
}

} // namespace rally86
