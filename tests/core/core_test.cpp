#include "core/history.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <map>
#include <regex>

namespace rally86 {

TEST_CASE("the random numbers are SplitMix64's") {
    Random random{0};
    CHECK(random.next() == 0xE220A8397B1DCDAFU);
    CHECK(random.next() == 0x6E789E6AA1B965F4U);
}

TEST_CASE("text is measured, cut and wrapped in cells") {
    CHECK(width_of("Ж-00") == 4);
    CHECK(shorten("Восьмёрка", 5) == "Вось…");
    CHECK(wrap_text("раз два три\n\nдлиннющее", 7) ==
          std::vector<std::string>{"раз два", "три", "", "длиннющ", "ее"});
    CHECK(printable("И\u0306 е\u0308\x1B\u202E\u202C") == "Й ё???");
}

TEST_CASE("a new step after an undo drops what could be redone") {
    History<int> history{1};
    history.push(2);
    CHECK(history.go(HistoryStep::undo));
    history.push(3);
    CHECK_FALSE(history.go(HistoryStep::redo));
    CHECK(history.go(HistoryStep::undo));
    CHECK(history.now() == 1);
}

TEST_CASE("includes run one way") {
    const std::map<std::string, std::string> may_use{
        {"core", "core"},
        {"race", "race core"},
        {"ui", "ui core"},
        {"files", "files race core"},
        {"screen", "screen files ui race core"},
        {"games", "games screen files ui race core"},
        {"app", "app games screen files ui race core"},
        {"platform", "platform app games screen files ui race core SFML X11"},
        {"cli", "cli platform app games screen files ui race core"}};
    const std::regex include{R"re(#include (?:"|<(?=SFML/(?!System)|X11/))((\w+)/[\w/]+))re"};
    for (const auto& file : std::filesystem::recursive_directory_iterator{in_checkout("src")}) {
        const Path path = file.path().lexically_relative(in_checkout("src"));
        const std::string text = file.is_regular_file() ? contents_of(file.path()) : "";
        for (std::sregex_iterator match{text.begin(), text.end(), include};
             match != std::sregex_iterator{}; ++match) {
            const std::string layer = (*match)[2];
            CHECK_MESSAGE(may_use.at(path.begin()->string()).find(layer) != std::string::npos,
                          path.string(), " includes ", (*match)[1].str());
            if (layer == "games" && *path.begin() == "games") {
                CHECK(Path{(*match)[1].str()}.parent_path() == path.parent_path());
            }
        }
        CHECK((text.find("<SDL") == std::string::npos || *path.begin() == "platform"));
        CHECK((text.find("SFML_VERSION_") == std::string::npos ||
               path.filename() == "sfml_versions.cpp"));
    }
}

} // namespace rally86
