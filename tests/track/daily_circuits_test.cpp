#include "core/text.hpp"
#include "support/sandbox.hpp"
#include "track/fingerprint.hpp"
#include "track/generate/generator.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <sstream>
#include <string>

namespace rally86 {

TEST_CASE("a day has the circuit and the lap that it had in the second release") {
    const std::string text =
        contents_of(in_checkout("tests/data/second-release/daily-circuits.txt"));
    REQUIRE(split_lines(text).size() == 60);
    for (const std::string_view line : split_lines(text)) {
        Date date;
        std::istringstream{std::string{line}} >> date.year >> date.month >> date.day;
        const SharedTrack track = daily_circuit(date);
        CHECK(fmt::format("{} {} {} {} {}", date.year, date.month, date.day, fingerprint(*track),
                          track->circuit->lap_length()) == line);
    }
}

} // namespace rally86
