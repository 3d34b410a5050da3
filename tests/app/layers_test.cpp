#include "core/range.hpp"
#include "core/text.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

#include <map>
#include <regex>
#include <set>

namespace rally86 {

namespace {

/// The folders of src/ and the libraries that each folder stands on directly.
std::vector<std::string> below(const std::string& layer) {
    static const std::map<std::string, std::vector<std::string>> layers{
        {"track", {"core"}},
        {"race", {"track"}},
        {"drivers", {"race"}},
        {"files", {"race"}},
        {"net", {"drivers", "files"}},
        {"ui", {"core"}},
        {"audio", {"core"}},
        {"input", {"race", "ui"}},
        {"scenery", {"track", "ui"}},
        {"screen", {"net", "input", "scenery", "audio"}},
        {"games", {"screen"}},
        {"app", {"games"}},
        {"platform", {"app", "SFML", "X11"}},
        {"web", {"app"}},
        {"cli", {"platform"}}};
    return layers.contains(layer) ? layers.at(layer) : std::vector<std::string>{};
}

bool may_include(const std::string& layer, const std::string& included) {
    if ((included == "SFML" || included == "X11") && layer != "platform") {
        return false;
    }
    return included == layer || std::ranges::any_of(below(layer), [&](const std::string& lower) {
               return lower == included || may_include(lower, included);
           });
}

/// The folders of games/racing/, from the lowest. Each may include only those before it.
constexpr std::array racing_folders{"maps", "series",  "storage", "mods",  "motion", "view", "hud",
                                    "play", "results", "replays", "setup", "online", "flow"};

/// For each folder of src/, the other folders whose headers it includes.
std::map<Path, std::set<Path>> folder_includes() {
    const std::regex include{R"re(#include "([\w/]+)/\w+\.hpp")re"};
    std::map<Path, std::set<Path>> folders;
    for (const auto& file : std::filesystem::recursive_directory_iterator{in_checkout("src")}) {
        const Path folder = file.path().parent_path().lexically_relative(in_checkout("src"));
        const std::string text = file.is_regular_file() ? contents_of(file.path()) : "";
        for (std::sregex_iterator match{text.begin(), text.end(), include};
             match != std::sregex_iterator{}; ++match) {
            folders[folder].emplace((*match)[1].str());
        }
        folders[folder].erase(folder);
    }
    return folders;
}

/// The name at some depth of a path, such as "racing" at depth 1 of "games/racing/play".
std::string part_of(const Path& path, int depth) {
    return std::next(path.begin(), depth)->string();
}

} // namespace

TEST_CASE("includes run one way, and no game includes another") {
    const std::regex include{R"re(#include (?:"|<(?=SFML/|X11/))(\w+/[\w/]+))re"};
    for (const auto& file : std::filesystem::recursive_directory_iterator{in_checkout("src")}) {
        const Path path = file.path().lexically_relative(in_checkout("src"));
        const std::string layer = part_of(path, 0);
        const std::string text = file.is_regular_file() ? contents_of(file.path()) : "";
        CAPTURE(path.string());
        for (std::sregex_iterator match{text.begin(), text.end(), include};
             match != std::sregex_iterator{}; ++match) {
            const Path included{(*match)[1].str()};
            CHECK_MESSAGE(may_include(layer, part_of(included, 0)), included.string());
            if (layer == "games" && part_of(included, 0) == "games") {
                CHECK(part_of(included, 1) == part_of(path, 1));
            }
        }
        for (const char* library : {"<SDL", "<enet/", "<miniupnpc"}) {
            CHECK((text.find(library) == std::string::npos || layer == "platform"));
        }
        CHECK((!mentions(to_lower(text), "emscripten") || layer == "web" ||
               path.filename() == "CMakeLists.txt"));
        CHECK((text.find("SFML_VERSION_") == std::string::npos ||
               path.filename() == "sfml_versions.cpp"));
    }
}

TEST_CASE("no folders include each other, even by way of others") {
    // A folder that includes none of those that are left is in no cycle.
    std::map<Path, std::set<Path>> left = folder_includes();
    const auto is_lowest = [&left](const auto& entry) {
        return std::ranges::none_of(
            entry.second, [&left](const Path& included) { return left.contains(included); });
    };
    REQUIRE(left.size() > 30);
    while (std::erase_if(left, is_lowest) > 0) {
    }
    for (const auto& entry : left) {
        FAIL_CHECK(entry.first.string(), " is in a cycle, or includes a folder that is");
    }
}

TEST_CASE("includes run one way within racing too") {
    const Path racing = "games/racing";
    for (const auto& [folder, included] : folder_includes()) {
        if (folder.parent_path() != racing) {
            continue;
        }
        const std::string name = folder.filename().string();
        CAPTURE(name);
        const auto own = std::ranges::find(racing_folders, name);
        REQUIRE(own != racing_folders.end());
        for (auto higher = own; higher != racing_folders.end(); ++higher) {
            CHECK_FALSE(included.contains(racing / *higher));
        }
    }
}

TEST_CASE("no folder of the source has more than 30 files") {
    std::map<Path, int> counts;
    for (const auto& file : std::filesystem::recursive_directory_iterator{in_checkout("src")}) {
        counts[file.path().parent_path()] += file.is_regular_file() ? 1 : 0;
    }
    for (const auto& entry : counts) {
        CHECK_MESSAGE(entry.second <= 30, entry.first.string());
    }
}

// The linker would take one's destructor or container for the other's, and say nothing.
TEST_CASE("no two headers give a type the same name") {
    const std::regex definition{R"(\n(?:struct|class|enum class) (\w+) )"};
    std::map<std::string, Path> homes;
    for (const char* folder : {"src", "tests"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator{in_checkout(folder)}) {
            const Path& file = entry.path();
            const std::string text = file.extension() == ".hpp" ? contents_of(file) : "";
            for (std::sregex_iterator match{text.begin(), text.end(), definition};
                 match != std::sregex_iterator{}; ++match) {
                const std::string name = (*match)[1].str();
                CAPTURE(name);
                const Path& first_home = homes.emplace(name, file).first->second;
                CHECK(first_home.string() == file.string());
            }
        }
    }
}

} // namespace rally86
