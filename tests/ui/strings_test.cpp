#include "core/assets.hpp"
#include "core/text.hpp"
#include "files/json.hpp"
#include "screen/drop_ins/language_file.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"
#include "ui/glyph.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <regex>
#include <set>

namespace rally86 {

namespace {

Json table_of(std::string_view language) {
    return parse_json(asset("languages/" + std::string{language} + ".json"));
}

std::set<std::string> matches(const std::string& text, const std::regex& pattern) {
    return {std::sregex_token_iterator{text.begin(), text.end(), pattern, 1}, {}};
}

/// The keys and groups of keys that some source code names and a table lacks, each with a space
/// after it. A group is the start of a key, to which the code adds an enum's name.
std::string unknown_keys(std::string source, const Json& table) {
    // The command line's `help_text` looks in the group "usage".
    static const std::regex usage{R"(\bhelp_text\(")"};
    source = std::regex_replace(source, usage, "$&usage.");
    // `with_note` adds ".note" to the key of a row's label.
    static const std::regex noted{R"re(with_note\([^";]*"([a-z_.]+)")re"};
    source = std::regex_replace(source, noted, R"("$1" "$1.note")");
    static const std::array patterns{std::regex{R"re("([a-z_]+(\.[a-z_0-9]+)+)\.?")re"},
                                     std::regex{R"re("([a-z_]+)\.")re"},
                                     std::regex{R"re(message_for\(\s*"([a-z_]+)")re"}};
    const auto& keys = table.get_ref<const Json::object_t&>();
    std::string unknown;
    for (const std::regex& pattern : patterns) {
        for (const std::string& name : matches(source, pattern)) {
            const bool is_file =
                name.ends_with(".json") || name.ends_with(".txt") || name.ends_with(".png");
            const bool is_group = std::ranges::any_of(
                keys, [&](const auto& entry) { return entry.first.starts_with(name + '.'); });
            if (!is_file && !is_group && !table.contains(name)) {
                unknown += name + ' ';
            }
        }
    }
    return unknown;
}

} // namespace

TEST_CASE(
    "both languages have every string, with the right blanks and plurals, in the font's glyphs") {
    for (const Language& language : built_in_languages()) {
        Problems problems;
        const Language read = read_language(language.code(), table_of(language.code()), problems);
        CHECK(codes_of(problems) == "");
        CHECK(read.strings() == language.strings());
    }
}

TEST_CASE("a word takes the form that its language has for the number") {
    const auto forms = [](const std::string& code, const std::string& text) {
        const Language language{code, {{"laps", text}}};
        std::string all;
        for (const int number : {0, 1, 2, 5, 11, 12, 21, 22, 101, 112}) {
            all += translate(Message{"laps", number}, language);
        }
        return all;
    };
    CHECK(forms("en", "{0|a|b}") == "babbbbbbbb");
    CHECK(forms("pt-br", "{0|a|b}") == "aabbbbbbbb");
    CHECK(forms("ru", "{0|a|b|c}") == "cabcccabac");
    CHECK(forms("pl", "{0|a|b|c}") == "cabccccbcc");
    CHECK(forms("cs", "{0|a|b|c}") == "cabccccccc");
    CHECK(forms("lt", "{0|a|b|c}") == "cabbccabac");
    CHECK(forms("ro", "{0|a|b|c}") == "babbbbccbb");
    CHECK(forms("sl", "{0|a|b|c|d}") == "dabdddddad");
    CHECK(translate(Message{"map.lap_time", 112}, russian()) == "Быстрый круг: 112 секунд");
    CHECK(translate(Message{"map.lap_time", 134}, russian()) == "Быстрый круг: 134 секунды");
}

TEST_CASE("the system's language picks the nearest that there is") {
    const std::vector languages{english(), russian(), Language{"pt", {}}, Language{"pt-br", {}},
                                Language{"de-at", {}}};
    const auto picked = [&](std::string_view locale) {
        return language_for_locale(locale, languages).code();
    };
    CHECK(picked("ru_RU.UTF-8") == "ru");
    CHECK(picked("pt_BR.UTF-8") == "pt-br");
    CHECK(picked("pt-PT") == "pt");
    CHECK(picked("de_DE@euro") == "de-at");
    CHECK(picked("uk:ru:en") == "ru");
    CHECK(picked("rue_SK") == "en");
    CHECK(picked("C.UTF-8") == "en");
    CHECK(picked("") == "en");
}

TEST_CASE("every key and group of keys that the source names is in the table") {
    const Json english = table_of("en");
    for (const auto& file : std::filesystem::recursive_directory_iterator{in_checkout("src")}) {
        if (file.is_regular_file()) {
            CHECK_MESSAGE(unknown_keys(contents_of(file.path()), english) == "",
                          file.path().string());
        }
    }
}

TEST_CASE("a misspelt key or group is found, and a file's name is not taken for one") {
    const Json english = table_of("en");
    CHECK(unknown_keys(R"("setup.start" "setup.goal" "setup.json" "game." message_for("medal", m))",
                       english) == "");
    CHECK(unknown_keys(R"(text("setup.strat"))", english) == "setup.strat ");
    CHECK(unknown_keys(R"(with_note({Message{"menu.back"}}))", english) == "menu.back.note ");
    CHECK(unknown_keys(R"(text("setpu.start"))", english) == "setpu.start ");
    CHECK(unknown_keys(R"(text("gmae." + name))", english) == "gmae ");
    CHECK(unknown_keys(R"(message_for("meadl", medal))", english) == "meadl ");
}

} // namespace rally86
