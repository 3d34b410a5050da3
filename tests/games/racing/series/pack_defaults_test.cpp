#include "files/formats/house_json.hpp"
#include "games/racing/series/packs.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

/// Each race as "track 3 modern 5", with its rivals and house rules after that, and then the codes
/// of the pack's problems.
std::string outline_of(Session& session, const std::string& keys) {
    const SharedPack pack = own_pack(session, "tour", '{' + keys + '}');
    std::vector<std::string> parts;
    for (const PackRace& race : pack->races) {
        std::string& text = parts.emplace_back(
            fmt::format("{} {} {} {}", name_of(race.kind()), race.goal,
                        race.rules ? name_of(*race.rules) : "-", race.speed.value_or(0)));
        for (const Rival& rival : race.rivals) {
            text += fmt::format(" {}@{}", rival.name, name_of(rival.level));
        }
        text += race.house.any() ? ' ' + house_json(race.house).dump() : "";
    }
    if (!pack->problems.empty()) {
        parts.push_back((pack->usable() ? "warns " : "fails ") + codes_of(pack->problems));
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

} // namespace

TEST_CASE("the keys at a pack's top go to the races that they suit, unless those have their own") {
    Session session;
    CHECK(outline_of(session, R"("laps": 7, "flags": 4, "speed": 2, "rules": "party", "rivals": [1],
        "house": {"stall": 4}, "races": ["Oval", "Metro",
        {"track": "Oval", "laps": 1, "speed": 9, "rules": "modern", "rivals": [], "house": {}},
        {"track": "Metro", "goal": 9, "house": {"boost": false}},
        {"track": "Oval", "mode": "knockout"}])") ==
          R"(track 7 party 2 @1 {"stall":4}; rally 4 party 2 @1 {"stall":4}; track 1 modern 9; )"
          R"(rally 9 party 2 @1 {"boost":false}; knockout 5 party 2 @1 {"stall":4})");
    CHECK(outline_of(session, R"("mode": "knockout", "flags": 4, "races": ["Oval", "Metro",
        {"track": "Oval", "laps": 2}, {"track": "Oval", "mode": "usual", "goal": 3}])") ==
          "knockout 5 - 0; rally 4 - 0; track 2 - 0; track 3 - 0");
}

TEST_CASE("a pack with no list of races has defaults too") {
    Session session;
    drop_oval(session, "tour/1.json");
    CHECK(outline_of(session, R"("laps": 6, "rivals": "fox", "house": {"stall": 2})") ==
          R"(track 6 - 0 @5 {"stall":2})");
}

TEST_CASE("where a default and classic rules clash, the race's own key wins") {
    Session session;
    CHECK(outline_of(session, R"("rules": "classic", "laps": 1, "races": ["Oval", "Frozen Lake",
        {"track": "Oval", "mode": "knockout"}, {"track": "Oval", "house": {"stall": 4}},
        {"track": "Oval", "rivals": [1, 2]}])") ==
          "track 1 classic 0; track 1 modern 0; knockout 5 modern 0; "
          R"(track 1 modern 0 {"stall":4}; track 1 modern 0 @1 @2)");
    CHECK(outline_of(session, R"("mode": "knockout", "house": {"stall": 4}, "rivals": [1, 2],
        "races": ["Oval", {"track": "Oval", "rules": "classic", "goal": 1}])") ==
          R"(knockout 5 - 0 @1 @2 {"stall":4}; track 1 classic 0 @1 @2)");

    const std::string both = R"("rules": "classic", "house": {"boost": false})";
    CHECK(outline_of(session, both + R"(, "races": ["Oval"])").ends_with("fails classic_house"));
    CHECK(outline_of(session, R"("races": [{"track": "Oval", )" + both + "}]")
              .ends_with("fails classic_house"));

    const SharedPack open = own_pack(
        session, "tour", R"({"house": {"stall": 4, "items": ["oil"]}, "races": ["Oval"]})");
    const RaceSetup setup = series_for(open, {.setup = {.rules = Rules::classic}})
                                .next(session.context())
                                .match()
                                .setup;
    CHECK(setup.rules == Rules::modern);
    CHECK(setup.house == HouseRules{.stall = 4});
}

TEST_CASE("a default or a list of items that can have no effect gets a warning") {
    Session session;
    CHECK(outline_of(session, R"("mode": "knockout", "laps": 2, "races": ["Oval"])") ==
          "knockout 5 - 0; warns unsuited_default");
    const std::string oil = R"("house": {"items": "oil"})";
    CHECK(outline_of(session, oil + R"(, "rules": "modern", "races": ["Oval", "Oval"])")
              .ends_with("; warns idle_items"));
    CHECK(outline_of(session, R"("rules": "modern", "races": [{"track": "Oval", )" + oil + "}]")
              .ends_with("; warns idle_items"));
    CHECK_FALSE(mentions(outline_of(session, oil + R"(, "rules": "modern",
        "races": ["Oval", {"track": "Oval", "rules": "party"}])"),
                         "warns"));
}

TEST_CASE("a bad value among a pack's house rules is an error, at its top or in a race") {
    for (const std::string house : {R"("house": {"stall": 31})", R"("house": {"items": []})",
                                    R"("house": {"boost": false, "items": ["boost"]})"}) {
        CAPTURE(house);
        CHECK(codes_of(parse_pack('{' + house + '}').problems) == "bad_value");
        CHECK(codes_of(parse_pack(R"({"races": [{"track": "Oval", )" + house + "}]}").problems) ==
              "bad_value");
    }
}

TEST_CASE("a pack that had something else under a key that was once unknown opens whole") {
    Session session;
    const std::string race = R"("races": [{"track": "Oval", "goal": 2}])";
    for (const char* other :
         {R"("rules": "Be kind")", R"("mode": "hard")", R"("speed": "fast")", R"("laps": [2, 3])",
          R"("flags": "red")", R"("rivals": ["Mum", "Dad"])", R"("rivals": {"name": ["x"]})",
          R"("house": "Tudor")", R"("version": [1])"}) {
        CAPTURE(other);
        const std::string outline = outline_of(session, race + ", " + other);
        CHECK(outline.starts_with("track 2 - 0"));
        CHECK(mentions(outline, "; warns ignored_value"));
    }
    CHECK(outline_of(session, R"("races": [{"track": "Oval", "goal": 2, "house": 12}])") ==
          "track 2 - 0; warns ignored_value");
    CHECK(outline_of(session, race + R"(, "house": {"stal": 4})") ==
          "track 2 - 0; warns unknown_key");
}

} // namespace rally86
