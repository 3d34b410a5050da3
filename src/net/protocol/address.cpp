#include "net/protocol/address.hpp"

#include "core/message.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace rally86 {

namespace {

std::optional<int> decimal(std::string_view text, Range range) {
    int number = 0;
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
    const bool is_number = error == std::errc{} && end == last && !text.starts_with('-');
    return is_number && range.contains(number) ? std::optional{number} : std::nullopt;
}

/// Takes off what comes along when an address is copied from a chat or a web page.
std::string without_wrapping(std::string_view text) {
    constexpr std::u32string_view wrapping = U" \t\r\n\u00A0\u200B\u200E\uFEFF\"'`<>«»“”/.,";
    std::u32string letters = decode(to_lower(text));
    if (const std::size_t scheme = letters.find(U"://"); scheme != std::u32string::npos) {
        letters.erase(0, scheme + 3);
    }
    letters.erase(0, letters.find_first_not_of(wrapping));
    letters.erase(letters.find_last_not_of(wrapping) + 1);
    return encode(letters);
}

bool is_made_of(std::string_view text, std::string_view letters) {
    return text.find_first_not_of(letters) == std::string_view::npos;
}

} // namespace

std::optional<Ipv4> parse_ipv4(std::string_view text) {
    if (std::ranges::count(text, '.') != 3) {
        return std::nullopt;
    }
    std::uint32_t ip = 0;
    for (int part = 0; part < 4; ++part) {
        const std::string_view digits = text.substr(0, text.find('.'));
        const auto number = decimal(digits, {0, 255});
        if (!number) {
            return std::nullopt;
        }
        ip = ip << 8U | static_cast<std::uint32_t>(*number);
        text.remove_prefix(std::min(digits.size() + 1, text.size()));
    }
    return Ipv4{ip};
}

Address parse_address(std::string_view text) {
    const std::string whole = without_wrapping(text);
    const auto fault = [&whole](std::string_view key) { return Failure{key, shorten(whole, 40)}; };
    if (std::ranges::count(whole, ':') > 1) {
        throw fault("address.ipv6");
    }

    const std::size_t colon = whole.find(':');
    Address address{std::string{trim(whole.substr(0, colon))}};
    if (colon != std::string::npos) {
        const auto port = decimal(trim(whole.substr(colon + 1)), ports);
        if (!port) {
            throw fault("address.bad_port");
        }
        address.port = *port;
    }

    // The numpad's point types a comma on a Russian keyboard.
    if (is_made_of(address.host, "0123456789.,")) {
        std::ranges::replace(address.host, ',', '.');
        const auto ip = parse_ipv4(address.host);
        if (!ip) {
            throw fault("address.bad");
        }
        address.host = ip_text(*ip);
    } else if (!is_made_of(address.host, "abcdefghijklmnopqrstuvwxyz0123456789.-_") ||
               count_of(whole) > longest_address) {
        throw fault("address.bad");
    }
    return address;
}

bool is_public(Ipv4 ip) {
    const auto is_in = [ip](std::string_view network, unsigned bits) {
        const auto difference = static_cast<std::uint32_t>(ip) ^
                                static_cast<std::uint32_t>(parse_ipv4(network).value());
        return difference >> (32 - bits) == 0;
    };
    return !is_in("0.0.0.0", 8) && !is_in("10.0.0.0", 8) && !is_in("100.64.0.0", 10) &&
           !is_in("127.0.0.0", 8) && !is_in("169.254.0.0", 16) && !is_in("172.16.0.0", 12) &&
           !is_in("192.168.0.0", 16);
}

std::string ip_text(Ipv4 ip) {
    const auto byte = [ip](unsigned shift) { return (static_cast<unsigned>(ip) >> shift) & 0xFFU; };
    return fmt::format("{}.{}.{}.{}", byte(24), byte(16), byte(8), byte(0));
}

std::string address_text(const Address& address) {
    return address.port == default_port ? address.host
                                        : fmt::format("{}:{}", address.host, address.port);
}

} // namespace rally86
