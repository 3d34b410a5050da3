#include "files/formats/replay_file.hpp"
#include "race/session/replaying.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

Replay replay_with(const std::string& keys) {
    return read_replay(parse_json(R"({"game": "Rally", )" + keys + "}"));
}

std::string fault_of(const std::string& keys) {
    return failure_of([&] { replay_with(keys); });
}

} // namespace

TEST_CASE("a replay's keys may be in any order and case, and its options are read") {
    const Replay replay = replay_with(
        R"("seed": 18446744073709551615, "head_start": [0, "3"], "names": ["А", "B"], "pads": [["2", "fdR", ""]])");
    CHECK(replay.turns == std::vector(2, PerCar<CarInput>{{input("RDF"), {}}}));
    CHECK(replay.setup.seed == ~Seed{0});
    CHECK(replay.setup.goal == 21);
    CHECK(replay.names[CarId::first] == "А");
    CHECK(outcome_of(replay).car(CarId::second).score == 3);
}

TEST_CASE("a replay keeps its own revision, and one that names none is of the first") {
    Replay replay = replay_with(R"("pads": [])");
    CHECK(replay.setup.revision == Revision::first);
    CHECK(parse_json(replay_text(replay)).at("revision") == 1);
    replay.setup.revision = latest_revision;
    CHECK(parse_json(replay_text(replay)).at("revision") == 3);
    replay.setup.rules = Rules::classic; // They have not changed, so the first release can show it.
    CHECK(parse_json(replay_text(replay)).at("revision") == 1);
    CHECK(mentions(fault_of(R"("pads": [], "revision": 0)"), "revision"));
    CHECK(mentions(fault_of(R"("pads": [], "revision": 257)"), "newer version"));
}

TEST_CASE("a bad replay is refused with its reason") {
    CHECK(mentions(fault_of(R"("pads": [[1, "", ""], [1, "Q", ""]])"), "Entry 2"));
    CHECK(mentions(fault_of(R"("pads": [[-1, "", ""]])"), "Entry 1"));
    CHECK(mentions(fault_of(R"("pads": [], "revision": 4)"), "newer version"));
    CHECK(mentions(fault_of(R"("pads": [], "format": 2)"), "newer version"));
    CHECK(mentions(fault_of(R"("pads": [], "speed": 0)"), "from 1 to 9"));
    CHECK(mentions(fault_of(R"("pads": [], "goal": 2, "head_start": [2, 0])"), "head_start[0]"));
    CHECK(mentions(fault_of(R"("pads": [], "track": {"map": ["$"]})"), "start Ж is missing"));
    CHECK(mentions(fault_of(R"("map": [])"), "not a replay"));
}

TEST_CASE("a replay has at most a million turns") {
    CHECK(replay_with(R"("pads": [[999999, "", ""], [1, "L", ""]])").turns.size() == 1'000'000);
    CHECK(mentions(fault_of(R"("pads": [[1000000, "", ""], [1, "L", ""]])"), "1,000,000 turns"));
    CHECK(mentions(fault_of(R"("pads": [[1, "", ""], [18446744073709551615, "L", ""]])"),
                   "1,000,000 turns"));
}

TEST_CASE("a replay names its mode, and one that does not suit is refused with the choices") {
    const Replay replay = replay_with(R"("revision": 3, "mode": "KeepAway", "pads": [])");
    CHECK(replay.setup.mode == RaceMode::keepaway);
    CHECK(parse_json(replay_text(replay)).at("mode") == "keepaway");
    CHECK_FALSE(
        parse_json(replay_text(replay_with(R"("mode": "usual", "pads": [])"))).contains("mode"));

    const auto fault_with = [](const std::string& keys) {
        return fault_of(keys + R"(, "pads": [])");
    };
    CHECK(mentions(fault_with(R"("revision": 3, "mode": "tag")"),
                   R"("usual", "knockout", "keepaway")"));
    CHECK(fault_with(R"("revision": 3, "mode": "knockout")").ends_with("usual, keepaway"));
    CHECK(mentions(fault_with(R"("mode": "keepaway", "rules": "classic")"), "modern or party"));
    CHECK(mentions(fault_with(R"("mode": "keepaway")"), R"("revision": 3)"));
    CHECK(mentions(fault_with(R"("revision": 3, "mode": "keepaway", "cars": 1)"),
                   "two to four cars"));
}

} // namespace rally86
