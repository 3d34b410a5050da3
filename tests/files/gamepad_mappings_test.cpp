#include "files/store/gamepad_mappings.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <regex>

namespace rally86 {

TEST_CASE("a gamecontrollerdb.txt gives the lines for this platform, however it was saved") {
    const std::string clean = contents_of(in_checkout("tests/data/samples/mappings.txt"));
    const std::vector<GamepadMapping> mappings = parse_gamepad_database(clean, "Linux").mappings;
    REQUIRE(mappings.size() == 2);
    CHECK(mappings[1] == GamepadMapping{"03000000881900000200000000000000",
                                        "Other Pad,a:b3,b:b4,lefttrigger:a2,"});
    for (const std::string& text :
         {"\xEF\xBB\xBF" + clean, std::regex_replace(clean, std::regex{"\n"}, " \r\n\r\n\t")}) {
        const GamepadDatabase database = parse_gamepad_database(text, "Linux");
        CHECK(database.mappings == mappings);
        CHECK_FALSE(database.fault);
    }
}

TEST_CASE("a bad line of a gamecontrollerdb.txt is named, and costs no other") {
    const std::string clean = contents_of(in_checkout("tests/data/samples/mappings.txt"));
    for (const auto* bad :
         {"<!DOCTYPE html>", "0300,Short,a:b0", "03000000881900000200000000000000"}) {
        const GamepadDatabase database = parse_gamepad_database(clean + bad, "Linux");
        CHECK(database.mappings.size() == 2);
        CHECK(database.fault == Message{"gamepads.bad_line", 5});
    }
    CHECK(parse_gamepad_database(std::string{"\xFF\xFE#\0", 4}, "Linux").fault ==
          Message{"gamepads.not_text"});
}

} // namespace rally86
