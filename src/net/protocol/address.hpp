#pragma once

#include "core/range.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rally86 {

/// An IPv4 address, with its first number in the highest byte.
enum class Ipv4 : std::uint32_t { any = 0, loopback = 0x7F000001 };

using Port = int;
inline constexpr Range ports{1, 65535};
inline constexpr Port default_port = 19886;
/// Where hosts listen for those who look for a game.
inline constexpr Port discovery_port = 19885;

struct Endpoint {
    Ipv4 ip = Ipv4::any;
    Port port = default_port;

    friend bool operator==(Endpoint, Endpoint) = default;
};

/// A host as a person names it: by its numbers, or by a name that has yet to be looked up.
struct Address {
    std::string host;
    Port port = default_port;

    bool operator==(const Address&) const = default;
};

/// The longest name that DNS has, a colon and a port.
inline constexpr int longest_address = 259;

/// Reads four decimal numbers with dots between them.
std::optional<Ipv4> parse_ipv4(std::string_view text);

/// Reads `HOST[:PORT]` as people type or paste it. Throws a `Failure` that names the fault.
Address parse_address(std::string_view text);

/// False for an address that the internet cannot reach, such as a private or carrier NAT one.
bool is_public(Ipv4 ip);

std::string ip_text(Ipv4 ip);
/// Formats `HOST[:PORT]`, without the port if it is the default.
std::string address_text(const Address& address);

inline Address address_of(Endpoint endpoint) {
    return {ip_text(endpoint.ip), endpoint.port};
}

} // namespace rally86
