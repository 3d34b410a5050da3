#include "core/text.hpp"
#include "files/library/track_library.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"
#include "track/checks/checks.hpp"
#include "track/fingerprint.hpp"
#include "ui/strings.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <regex>

namespace rally86 {

namespace {

std::string first_message(const TrackReading& reading) {
    const Problems problems = check_reading(reading).problems;
    return problems.empty() ? "" : translate(problems.front().in_full(), english());
}

/// The oval's file with more keys.
std::string oval_file(std::string_view keys) {
    const std::string text = track_text(draft_of(oval));
    return "{" + std::string{keys} + text.substr(text.find("\"map\""));
}

std::string codes(std::string_view text) {
    return codes_of(check_reading(parse_track(text)).problems);
}

} // namespace

TEST_CASE("a track loads however people ordinarily save it") {
    const std::vector<Path> files = track_files_in(in_checkout("tests/data/track-cases/ordinary"));
    CHECK(files.size() == 6);
    for (const Path& file : files) {
        const auto [track, problems] = check_reading(load_track(file));
        REQUIRE(codes_of(problems) == "");
        CHECK(sure(track->circuit).lap_length() == 38);
    }
}

TEST_CASE("a broken track is refused with its reason") {
    const std::string table = contents_of(in_checkout("tests/data/track-cases/messages.tsv"));
    for (const std::string_view line : split_lines(table)) {
        const std::string message = first_message(load_track(
            in_checkout("tests/data/track-cases/broken") / line.substr(0, line.find('\t'))));
        CHECK_MESSAGE(
            std::regex_search(message, std::regex{std::string{line.substr(line.find('\t') + 1)},
                                                  std::regex::icase}),
            message);
    }
}

TEST_CASE("values are read as people type them") {
    for (const std::string_view laps : {"7", "7.0", R"("7")", R"(" 07 ")", R"("7.0")"}) {
        CHECK(sure(parse_track(oval_file("\"laps\": " + std::string{laps} + ",")).draft).laps == 7);
    }
    for (const std::string_view way :
         {"Anticlockwise", "COUNTERCLOCKWISE", "counter-clockwise", " counter clockwise"}) {
        CHECK(sure(parse_track(oval_file(R"("direction": ")" + std::string{way} + "\",")).draft)
                  .direction == Direction::counterclockwise);
    }
    CHECK(sure(parse_track(oval_file(R"("name": 1988, "author": null,)")).draft).name == "1988");
    for (const std::string_view laps :
         {"0", "100", "-1", "2.5", R"("five")", R"("")", "true", "[5]", "1e30"}) {
        CHECK(codes(oval_file("\"laps\": " + std::string{laps} + ",")) == "bad_value");
    }
}

TEST_CASE("each slip in the JSON is named") {
    using namespace std::string_view_literals;
    CHECK(codes("") == "empty_file");
    CHECK(codes(R"({"map": ["X")") == "cut_short");
    CHECK(codes(R"({"map": ["X"], /* last */ })") == "trailing_comma");
    CHECK(codes("{\"map\": [\"X\"\n \"X\"]}") == "missing_comma");
    CHECK(codes("{\"map\": [\"X,\n \"X\"]}") == "open_quote");
    CHECK(codes("{\"map\": [\"X\tX\"]}") == "tab_in_text");
    CHECK(codes(R"({"map": ["X\ X"]})") == "backslash");
    CHECK(codes("{“map”: []}") == "wrong_quotes");
    CHECK(codes("{'map': []}") == "wrong_quotes");
    CHECK(codes(R"({map: []})") == "syntax");
    CHECK(codes("XXXX\nX$ X\n") == "looks_like_drawing");
    CHECK(codes(R"({"laps": 1, "laps": 2})") == "doubled_key");
    CHECK(codes(R"({\rtf1\ansi)") == "rich_text");
    CHECK(codes("\xFF\xFE{\0}\0"sv) == "not_utf8");
    CHECK(codes("{\0}\0"sv) == "not_utf8");
    CHECK(codes(R"(["X"])") == "not_an_object");
    CHECK(codes(R"({"map": "X"})") == "bad_value");
    CHECK(codes(R"({"pads": []})") == "is_a_replay");
    CHECK(codes(R"({"format": 3, "map": 1})") == "newer_format");
}

TEST_CASE("a syntax error's column is counted in characters, under any line ends") {
    for (const char* end : {"\n", "\r\n", "\r"}) {
        CHECK(first_message(parse_track(std::string{"{"} + end + R"("имя": ?})"))
                  .starts_with("line 2, column 8: "));
    }
}

TEST_CASE("an unknown key is a warning that suggests the nearest") {
    CHECK(mentions(first_message(parse_track(oval_file(R"("Lapz": 3,)"))),
                   R"(Did you mean "laps"?)"));
    CHECK(check_reading(parse_track(oval_file(R"("Lapz": 3,)"))).track);
}

TEST_CASE("no text of a file reaches the terminal as a control code") {
    CHECK_FALSE(contains(first_message(parse_track(oval_file(R"("\u001b[2J": 3,)"))), '\x1B'));
}

TEST_CASE("a file past a limit is refused by its name") {
    const Sandbox home;
    CHECK(
        mentions(first_message(load_track(home.write("big.json", std::string(mebibyte + 1, ' ')))),
                 "1 MiB"));
    const auto nested = [](std::size_t depth) {
        return oval_file("\"name_en\": " + std::string(depth, '[') + std::string(depth, ']') + ",");
    };
    CHECK(codes(nested(31)) == "unknown_key");
    CHECK(codes(nested(32)) == "too_deep");
}

TEST_CASE("saving keeps unknown keys, comments and spelling, with one row to a line") {
    const TrackDraft draft = sure(parse_track(oval_file(R"(// a note
        "$schema": "s.json", "music": {"bpm": 120}, "flags": 9, "labels": [{"x": 6, "y": 4, "text": "\"//\"", "blink": true}],)"))
                                      .draft);
    const std::string text = track_text(draft);
    CHECK(parse_track(text).draft == draft);
    CHECK(draft.comments == std::vector<std::string>{"// a note"});
    CHECK(mentions(text, "\n    \"X $Ж XXXXXXXXXXXXXX    X\",\n"));
    CHECK(parse_json(text)["labels"][0]["blink"] == true);
}

TEST_CASE("twenty circuits and eight arenas are shipped, with no warning") {
    CHECK(shipped(Game::track).size() == 20);
    CHECK(shipped(Game::rally).size() == 8);
    for (const Path& file : shipped_files()) {
        CHECK(first_message(load_found_track(file)) == "");
    }
    const Layout radio = shipped(Game::track)[1]->layout;
    CHECK(radio.signs.size() == Size{64, 25});
    CHECK(radio.starts == PerCar<Point>{{{{1, 5}, {1, 6}}}});
    CHECK(radio.finish.cells() == std::vector<Point>{{8, 21}, {8, 22}});
}

TEST_CASE("the schema has the loader's keys and limits, and fits the shipped tracks") {
    const Json keys =
        parse_json(contents_of(in_checkout("assets/track.schema.json")))["properties"];
    CHECK(keys.size() == track_keys.size());
    for (const std::string_view key : track_keys) {
        const Json& rule = keys.at(std::string{key});
        const auto accepts = [&](const Json& value) {
            return check_reading(parse_track(oval_file(in_quotes(key) + ": " + value.dump() + ",")))
                       .track != nullptr;
        };
        if (rule.contains("maximum")) {
            CHECK((accepts(rule["minimum"]) && accepts(rule["maximum"])));
            CHECK_FALSE((accepts(rule["minimum"].get<int>() - 1) ||
                         accepts(rule["maximum"].get<int>() + 1)));
        }
        for (const Json& choice : rule.value("enum", Json::array())) {
            CHECK(accepts(choice));
        }
    }

    const std::u32string pattern = decode(keys["map"]["items"]["pattern"].get<std::string>());
    const std::u32string signs = pattern.substr(2, pattern.size() - 5); // Between "^[" and "]*$".
    for (char32_t character = 1; character < 0x500; ++character) {
        REQUIRE(contains(signs, character) == map_sign(character).has_value());
    }
    for (const Path& file : shipped_files()) {
        const Json track = parse_json(contents_of(file));
        for (const auto& entry : track.items()) {
            const Json& rule =
                keys.at(entry.key() == "description_ru" ? "description" : entry.key());
            CHECK(rule["type"] ==
                  (entry.value().is_number_integer() ? "integer" : entry.value().type_name()));
            CHECK((!rule.contains("enum") || contains(rule["enum"], entry.value())));
        }
    }
}

TEST_CASE("an unknown key gets a guess only when a known one is near") {
    const auto guess = [](const std::string& key) {
        TrackDraft draft = draft_of(oval);
        draft.unknown_keys[key] = "1";
        const Problem problem = parse_track(track_text(draft)).problems.at(0);
        CHECK(problem.code() == "unknown_key");
        const Message& words = problem.message.arguments().at(1);
        return words.is_literal() ? "" : words.arguments().at(0).text();
    };
    CHECK(guess("lap") == "laps");
    CHECK(guess("nmae") == "name");
    CHECK(guess("AUTHOR") == "author");
    CHECK(guess("obstaclesPerFlag") == "obstacles_per_flag");
    for (const auto* other : {"shade", "date", "id", "z", "notes", "цвет"}) {
        CHECK(guess(other) == "");
    }
}

TEST_CASE("a run of one unknown character is one error") {
    TrackDraft draft = oval_with({{{20, 3}, U'|'}, {{20, 4}, U'|'}, {{15, 8}, U'-'}});
    draft.rows[0] = std::u32string(24, U'-');
    CHECK(codes_of(check_track(draft).problems) ==
          "unknown_character unknown_character unknown_character");
}

TEST_CASE("blanks past the screen's edge are dropped, and anything else there is an error") {
    TrackDraft draft = draft_of(oval);
    draft.rows[0].resize(90, U' ');
    draft.rows.resize(33, U"  ");
    const CheckedTrack checked = check_reading(parse_track(track_text(draft)));
    REQUIRE(checked.track);
    CHECK(checked.track->draft.size() == screen_size);
    draft.rows[0][80] = U'X';
    CHECK(check_reading(parse_track(track_text(draft))).problems.at(0).message ==
          Message{"problem.map_too_large", 81, 30, 78, 30});
}

TEST_CASE("the schema refuses unknown keys, and knows every tint and scenery") {
    const Json schema = parse_json(contents_of(in_checkout("assets/track.schema.json")));
    const Json& keys = schema["properties"];
    CHECK(schema["additionalProperties"] == false);
    CHECK(keys["labels"]["items"]["additionalProperties"] == false);
    CHECK(keys["colours"]["propertyNames"]["enum"] == Json(names_of<Tint>));
    CHECK(keys["scenery"]["enum"] == Json(names_of<Scenery>));
}

TEST_CASE("looks and translations are saved again, and change no fingerprint") {
    const TrackReading reading =
        parse_track(oval_file(R"("scenery": "Harbor", "description": " Round. ",
        "description_de": "Rund.", "name_de": "Ei", "name_pt_BR": "Ovo", "decor": ["", "TTww~"],
        "colours": {"Water": "#25A", "road": "101010"},
        "labels": [{"x": 6, "y": 4, "text": "PITS", "text_ru": "БОКСЫ"}],)"));
    const CheckedTrack checked = check_reading(reading);
    CHECK(codes_of(checked.problems) == "");
    const TrackDraft draft = sure(reading.draft);
    CHECK(draft.looks.scenery == Scenery::harbour);
    CHECK(draft.looks.cover_at({0, 1}) == Cover::trees);
    CHECK(draft.looks.cover_at({4, 1}) == Cover::water);
    CHECK(draft.description == "Round.");
    CHECK(draft.name_translations == Translations{{"de", "Ei"}, {"pt-br", "Ovo"}});
    CHECK(in_language("PITS", draft.labels.at(0).translations, "ru") == "БОКСЫ");
    CHECK(parse_track(track_text(draft)).draft == draft);
    CHECK(fingerprint(*checked.track) == fingerprint(*track_of(oval)));
}

TEST_CASE("a file that used the name of a later key for something else still opens whole") {
    for (const std::string entry :
         {R"("scenery": "moon")", R"("scenery": 4)", R"("decor": true)", R"("description": ["a"])",
          R"("colours": [1])", R"("colours": {"sky": "#FFF"})", R"("colours": {"road": "black"})",
          R"("name_de": {"a":1})", R"("name_old": "x")"}) {
        CAPTURE(entry);
        const TrackReading reading = parse_track(oval_file(entry + ','));
        CHECK(check_reading(reading).track);
        CHECK(reading.problems.size() == 1);
        CHECK(mentions(track_text(sure(reading.draft)), entry));
    }
}

TEST_CASE("a map is saved as format 2 only when its cells need that, and loads as either") {
    TrackDraft dressed = draft_of(oval);
    dressed.looks.scenery = Scenery::snow;
    CHECK(parse_json(track_text(dressed))["format"] == 1);
    for (const char32_t mark : std::u32string_view{U"~_!>?F@"}) {
        Json saved = parse_json(track_text(oval_with({{{3, 7}, mark}})));
        CHECK(saved["format"] == 2);
        saved["format"] = 1;
        CHECK(check_reading(read_track(saved)).track);
    }
}

} // namespace rally86
