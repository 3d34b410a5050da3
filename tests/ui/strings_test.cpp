#include "core/assets.hpp"
#include "core/text.hpp"
#include "files/json.hpp"
#include "support/sandbox.hpp"
#include "ui/glyph.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <regex>
#include <set>

namespace rally86 {

namespace {

Json table_of(std::string_view language) {
    return parse_json(asset("strings/" + std::string{language} + ".json"));
}

std::set<std::string> matches(const std::string& text, const std::regex& pattern) {
    return {std::sregex_token_iterator{text.begin(), text.end(), pattern, 1}, {}};
}

/// The keys and groups of keys that some source code names and a table lacks, each with a space
/// after it. A group is the start of a key, to which the code adds an enum's name.
std::string unknown_keys(std::string source, const Json& table) {
    // The command line's `words` looks in the group "usage".
    static const std::regex usage{R"(\bwords\(")"};
    source = std::regex_replace(source, usage, "$&usage.");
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
    "both languages have the same strings with the same blanks, and the font has their glyphs") {
    const Json english = table_of("en");
    const Json russian = table_of("ru");
    const std::regex blank{R"(\{(\d)\})"};
    CHECK(english.size() == russian.size());
    for (const auto& entry : english.items()) {
        CAPTURE(entry.key());
        const auto one = entry.value().get<std::string>();
        const auto two = russian.at(entry.key()).get<std::string>();
        CHECK(matches(one, blank) == matches(two, blank));
        CHECK(std::ranges::all_of(decode(one + two), [](char32_t letter) {
            return letter == U'\n' || font_has(letter);
        }));
    }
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
    CHECK(unknown_keys(R"(text("setpu.start"))", english) == "setpu.start ");
    CHECK(unknown_keys(R"(text("gmae." + name))", english) == "gmae ");
    CHECK(unknown_keys(R"(message_for("meadl", medal))", english) == "meadl ");
}

} // namespace rally86
