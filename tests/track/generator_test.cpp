#include "support/maps.hpp"
#include "track/checks.hpp"
#include "track/fingerprint.hpp"
#include "track/generator.hpp"

#include <doctest/doctest.h>

#include <set>

namespace rally86 {

TEST_CASE("generated circuits pass with no warning, and differ") {
    std::set<std::string> different;
    for (Seed seed = 0; seed < 200; ++seed) {
        const SharedTrack track = generate_circuit(seed);
        REQUIRE(codes_of(check_track(track->draft).problems) == "");
        different.insert(fingerprint(*track));
    }
    CHECK(different.size() == 200);
}

TEST_CASE("a seed gives the same circuit for ever") {
    CHECK(fingerprint(*generate_circuit(1988)) == "39138e69614e940b");
}

} // namespace rally86
