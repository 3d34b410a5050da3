#include "net/protocol/address.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_CASE("an address is read as people type and paste it") {
    for (const char* text : {"192.168.1.5", " 192.168.1.5\r\n", "\"192.168.1.5\"", "192.168.1.5.",
                             "192,168,1,5", "192.168.001.005", "udp://192.168.1.5/",
                             "\u00A0«192.168.1.5:19886»", "192.168.1.5 : 19886"}) {
        CAPTURE(text);
        CHECK(parse_address(text) == Address{"192.168.1.5"});
    }
    CHECK(parse_address("Anna-PC.local:7") == Address{"anna-pc.local", 7});
    CHECK(address_text({"anna", 7}) == "anna:7");
    CHECK(address_text({"anna"}) == "anna");
}

TEST_CASE("a bad address is refused with its fault") {
    const auto fault = [](const std::string& text) {
        return failure_of([&] { parse_address(text); });
    };
    for (const char* text :
         {"", ":5", "192.168.1", "192.168.1.256", "1.2.3.4.5", "1..2.3", "a b", "a/b", "хост"}) {
        CAPTURE(text);
        CHECK(mentions(fault(text), "is not an address"));
    }
    CHECK(mentions(fault(std::string(300, 'a')), "is not an address"));
    for (const char* text : {"anna:", "anna:0", "anna:65536", "anna:-1", "anna:5x"}) {
        CAPTURE(text);
        CHECK(mentions(fault(text), "1 to 65535"));
    }
    CHECK(mentions(fault("[fe80::1]:19886"), "IPv6"));
}

TEST_CASE("a home's and a provider's own addresses are not public") {
    for (const char* text : {"10.1.2.3", "172.31.0.1", "192.168.0.1", "100.127.0.1", "0.0.0.0"}) {
        CHECK_FALSE(is_public(sure(parse_ipv4(text))));
    }
    for (const char* text : {"11.0.0.1", "172.32.0.1", "100.128.0.1"}) {
        CHECK(is_public(sure(parse_ipv4(text))));
    }
}

} // namespace rally86
