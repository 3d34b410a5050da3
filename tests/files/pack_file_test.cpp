#include "files/formats/house_json.hpp"
#include "files/formats/pack_file.hpp"
#include "files/json.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"
#include "ui/language.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace rally86 {

TEST_CASE("a pack reads as forgivingly as a track") {
    const PackDraft pack =
        parse_pack("\xEF\xBB\xBF{ // mine\r\n"
                   R"("format": "1", "name": " Tour ", "name_RU": "Тур", "races": [
        {"track": "a.json", "laps": "3", "rules": "Party", "speed": 5.0, "rivals": ["3", 4], "coach": "true", "note_ru": "Жми"},
        "Oval", {"track": 1988, "rivals": 9, "laps": null}]})");
    CHECK(codes_of(pack.problems) == "");
    CHECK(pack.name.text == "Tour");
    CHECK(pack.name.translations.at("ru") == "Тур");
    REQUIRE(pack.races.size() == 3);
    CHECK(pack.races[0].laps == 3);
    CHECK(pack.races[0].rules == Rules::party);
    CHECK(pack.races[0].speed == 5);
    CHECK(pack.races[0].rivals == std::vector<RivalDraft>{{3}, {4}});
    CHECK(pack.races[0].coach);
    CHECK(pack.races[0].note.translations.at("ru") == "Жми");
    CHECK(pack.races[1].track == "Oval");
    CHECK_FALSE(pack.races[1].rules);
    CHECK(pack.races[2].track == "1988");
    CHECK(pack.races[2].rivals == std::vector{RivalDraft{9}});
    CHECK_FALSE(pack.races[2].laps);
}

TEST_CASE("a pack's version stays as it was typed") {
    const auto version_of = [](const std::string& value) {
        const PackDraft pack = parse_pack("\xEF\xBB\xBF{ // mine\n\"version\": " + value +
                                          R"(, "races": [{"track": "a", "version": 7.0}]})");
        CHECK(first_error(pack.problems) == nullptr);
        return pack.version;
    };
    for (const std::string number : {"2", "1.2", "1.10", "1.0", "2027.01"}) {
        CHECK(version_of(number) == number);
    }
    CHECK(version_of(R"(" 1.10b ")") == "1.10b");
    CHECK(version_of("null") == "");
    CHECK(version_of("[1.5]") == "");
    CHECK(codes_of(parse_pack(R"({"version": {"major": 1}})").problems) == "ignored_value");
}

TEST_CASE("a fault of a pack names its race and its cure") {
    const auto first_words = [](const std::string& text) {
        return translate(parse_pack(text).problems.at(0).in_full(), english());
    };
    const auto second_race = [&](const std::string& entry) {
        return first_words(R"({"races": ["Oval", )" + entry + "]}");
    };
    CHECK(second_race("{}").starts_with(R"(race 2: "track" is missing.)"));
    CHECK(second_race(R"({"track": "a", "laps": 0})") ==
          R"(race 2: "laps" is 0, but must be a whole number from 1 to 99.)");
    CHECK(second_race(R"({"track": "a", "rival": 1})").ends_with(R"(Did you mean "rivals"?)"));
    for (const std::string rivals :
         {"[1, 2, 3, 4]", "[10]", "[\"Foxy\"]", R"([{"name": "Ayrton"}])", "\"3, 4\"", "{}"}) {
        CHECK(mentions(second_race(R"({"track": "a", "rivals": )" + rivals + "}"),
                       "up to three rivals"));
    }
    CHECK(mentions(first_words(R"({"races": []})"), "1 to 30 races"));
    CHECK(mentions(first_words(Json{{"races", std::vector<std::string>(31, "Oval")}}.dump()),
                   "1 to 30 races"));
    CHECK(mentions(first_words(R"({"format": 2, "races": 1})"), "newer version"));
    CHECK(mentions(first_words(R"({"races": ["Oval",]})"), "trailing comma"));
    CHECK(mentions(first_words("[]"), "JSON object"));
}

TEST_CASE("a pack.json that has a map is still a track, even a broken one") {
    const Sandbox home;
    CHECK(is_pack_file(home.write("a/PACK.JSON", R"({"name": "map"})")));
    CHECK(is_pack_file(home.write("b/pack.json", R"({"races": [)")));
    CHECK_FALSE(is_pack_file(home.write("c/pack.json", R"({"races": [], "map": 5})")));
    CHECK_FALSE(is_pack_file(home.write("d/pack.json", R"({"map": [)")));
    CHECK_FALSE(is_pack_file(home.write("e/tour.json", R"({"races": []})")));
}

TEST_CASE("the pack's schema has the loader's keys and limits") {
    const Json schema = parse_json(contents_of(in_checkout("assets/pack.schema.json")));
    // `pack_with` puts an object with one of the keys in its place in a pack.
    const auto check_keys = [](const Json& object, std::span<const std::string_view> known,
                               const std::function<Json(Json)>& pack_with) {
        const Json& keys = object.at("properties");
        CHECK(keys.size() == known.size());
        for (const std::string_view name : known) {
            const std::string key{name};
            const auto accepts = [&](const Json& value) {
                return parse_pack(pack_with({{key, value}}).dump()).problems.empty();
            };
            const Json rule = keys.at(key).value("items", keys.at(key));
            if (rule.contains("minimum")) {
                CHECK((accepts(rule["minimum"]) && accepts(rule["maximum"])));
                CHECK_FALSE((accepts(rule["minimum"].get<int>() - 1) ||
                             accepts(rule["maximum"].get<int>() + 1)));
            }
            for (const Json& choice : rule.value("enum", Json::array())) {
                CHECK(accepts(choice));
            }
        }
    };
    const Json& races = schema["properties"]["races"];
    const Json& definitions = schema["definitions"];
    CHECK(races["maxItems"] == most_pack_races);
    check_keys(schema, pack_keys, [](Json keys) { return keys; });
    check_keys(races["items"], pack_race_keys, [](Json keys) {
        keys["track"] = "a";
        return Json{{"races", Json::array({keys})}};
    });
    check_keys(definitions["house"], house_keys,
               [](const Json& keys) { return Json{{"house", keys}}; });
    const Json& forms = definitions["rivals"]["items"]["anyOf"];
    for (const Json& rule : {definitions["level"], forms[1]}) {
        check_keys({{"properties", {{"rivals", rule}}}}, names("rivals"),
                   [](Json keys) { return keys; });
    }
    CHECK(forms[2]["properties"].size() == rival_keys.size());
    CHECK(forms[2]["properties"]["name"]["maxLength"] == longest_rival_name);
}

} // namespace rally86
