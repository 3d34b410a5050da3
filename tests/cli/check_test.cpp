#include "core/text.hpp"
#include "files/formats/track_file.hpp"
#include "files/json.hpp"
#include "support/maps.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

namespace rally86 {

TEST_SUITE_BEGIN("cli");

TEST_CASE("check shows a faulty row with a caret, on standard output") {
    const Outcome outcome = run_program(
        Sandbox{},
        {"check", in_checkout("tests/data/track-cases/broken/stray-letter.json").string()});
    CHECK(outcome.status == 1);
    CHECK(mentions(outcome.out, "stray-letter.json: error: row 3, column 10: "));
    CHECK(mentions(outcome.out, "\n    X        q             X\n             ^\n"));
}

TEST_CASE("check --json lists every file, even one that is missing") {
    const Sandbox home;
    const Outcome outcome =
        run_program(home, {"check", "--json",
                           in_checkout("tests/data/track-cases/ordinary/clean.json").string(),
                           in_checkout("tests/data/track-cases/broken/stray-letter.json").string(),
                           home / "none.json"});
    CHECK(outcome.status == 1);
    Json found = parse_json(outcome.out);
    CHECK(found[0] ==
          Json{{"file", in_checkout("tests/data/track-cases/ordinary/clean.json").string()},
               {"ok", true},
               {"lap_length", 38},
               {"problems", Json::array()}});
    found[1]["problems"][0].erase("message");
    CHECK(found[1]["problems"][0] ==
          Json{{"severity", "error"}, {"code", "unknown_character"}, {"row", 3}, {"column", 10}});
    CHECK(found[2]["ok"] == false);
    CHECK(found[2]["lap_length"].is_null());
}

TEST_CASE("check names what it could not look into, and exits with 1") {
    const Sandbox home;
    home.write("maps/oval.json", contents_of(in_checkout("tracks/01-oval.json")));
    create_symlink("gone.json", home / "maps/link.json");
    create_symlink("gone", home / "maps/more");
    const Outcome links = run_program(home, {"check", home / "maps"});
    CHECK(links.status == 1);
    CHECK(mentions(links.out, "link.json: error: Cannot read the file: it is a link to gone.json"));
    CHECK(mentions(links.out, "Files checked: 3. Broken: 2."));

    const Path locked = home.write("other/locked/a.json", "{}").parent_path();
    permissions(locked, std::filesystem::perms::none);
    // Root may read anything, until it gives that up.
    std::vector<std::string> command{RALLY86_PROGRAM, "check", home / "other"};
    if (geteuid() == 0) {
        command.insert(command.begin(), {"setpriv", "--inh-caps=-all",
                                         "--bounding-set=-dac_override,-dac_read_search"});
    }
    const Outcome folder = Process{command, environment_of(home)}.wait();
    permissions(locked, std::filesystem::perms::owner_all);
    CHECK(folder.status == 1);
    CHECK(mentions(folder.out, "locked: error: Cannot read the folder: permission is denied"));
}

TEST_CASE("check warns of a letter that the font lacks") {
    const Sandbox home;
    TrackDraft draft = draft_of(oval);
    draft.name = "José";
    draft.labels = {{{6, 3}, "Süd"}, {{6, 4}, "東"}};
    const Outcome outcome =
        run_program(home, {"check", "--json", home.write("a.json", track_text(draft))});
    CHECK(outcome.status == 0);
    const Json problems = parse_json(outcome.out)[0]["problems"];
    REQUIRE(problems.size() == 1);
    CHECK(problems[0]["code"] == "no_glyph");
    CHECK(mentions(problems[0]["message"].get<std::string>(), "U+6771"));
}

TEST_CASE("check points at the race of a pack that is wrong, and only mentions an archive") {
    const Sandbox home;
    const Path pack = home.write("tour/pack.json", R"({"races": ["Oval", "monza.json"]})");
    const Outcome broken = run_program(home, {"check", "--json", pack});
    CHECK(broken.status == 1);
    const Json problem = parse_json(broken.out)[0]["problems"][0];
    CHECK(problem["code"] == "no_such_map");
    CHECK(problem["message"].get<std::string>().starts_with("race 2: "));
    home.write("tour/monza.json", track_text(draft_of(oval)));
    home.write("tour/to-send.zip", "PK");
    const Outcome sound = run_program(home, {"check", pack.parent_path()});
    CHECK(sound.status == 0);
    CHECK(mentions(sound.out, "ok, a pack of 2 races"));
    CHECK(mentions(sound.errors, "Unpack it"));
    CHECK(run_program(home, {"check", in_checkout("tracks"), in_checkout("assets/languages"),
                             in_checkout("assets/themes")})
              .status == 0);
}

TEST_CASE("check lists what a language or a theme lacks, and --lang and --theme take them") {
    const Sandbox home;
    const Path language = home.write(
        "data/rally86/languages/de.json",
        R"({"usage.about": "Zwei Rennspiele", "map.lap_time": "{1}", "menu.quit": "退出"})");
    const Outcome words = run_program(home, {"check", language});
    CHECK(words.status == 1);
    for (const char* finding : {R"("map.lap_time" has a wrong blank)",
                                R"("menu.quit" cannot be drawn)", R"("menu.back" is missing)"}) {
        CHECK(mentions(words.out, finding));
    }
    CHECK(mentions(run_program(home, {"--lang", "DE", "--help"}).out, "Zwei Rennspiele"));

    const Outcome colours = run_program(
        home, {"check", home.write("data/rally86/themes/Fog.json", R"({"text": "#333"})")});
    CHECK(colours.status == 0);
    CHECK(mentions(colours.out, R"("text" on "ground" has a contrast of 1.2)"));
    CHECK(mentions(colours.out, R"(The colour "wall" is missing)"));
    CHECK(run_program(home, {"preview", "oval", "--theme", "fog", "-o", "-"}).status == 0);

    home.write("data/rally86/themes/bad.json", "{,");
    const Outcome refused = run_program(home, {"preview", "oval", "--theme", "bad", "-o", "-"});
    CHECK(refused.status == 2);
    CHECK(mentions(refused.errors, "line 1, column 2"));
}

TEST_SUITE_END();

} // namespace rally86
