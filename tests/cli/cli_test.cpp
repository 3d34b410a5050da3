#include "core/text.hpp"
#include "files/formats/replay_file.hpp"
#include "files/formats/track_file.hpp"
#include "files/json.hpp"
#include "race/session/replaying.hpp"
#include "support/maps.hpp"
#include "support/process.hpp"
#include "track/generate/generator.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

namespace rally86 {

namespace {
std::string data(std::string_view name) {
    return in_checkout("tests/data") / name;
}
} // namespace

TEST_SUITE_BEGIN("cli");

TEST_CASE("--help and --version need no display") {
    const Sandbox home;
    CHECK(run_program(home, {"--version"}).out.starts_with("rally86 "));
    const Outcome help = run_program(home, {"--help"});
    CHECK(help.status == 0);
    for (const auto* command : {"play", "replay", "simulate", "check", "edit", "preview",
                                "generate", "import", "host", "join"}) {
        CHECK(mentions(help.out, command));
        const Outcome own = run_program(home, {command, "--help", "--lang", "ru"});
        CHECK(mentions(own.out, "Язык"));
        CHECK_FALSE(mentions(own.out, "⟦"));
    }
}

TEST_CASE("a mode that is unknown, or does not suit, is refused with the choices") {
    const Sandbox home;
    const auto refusal = [&home](const std::vector<std::string>& call) {
        const Outcome outcome = run_program(home, call);
        CHECK(outcome.status == 2);
        return outcome.errors;
    };
    const std::string unknown = refusal({"simulate", "rally", "--mode", "tag"});
    for (const std::string_view mode : names_of<RaceMode>) {
        CHECK(mentions(unknown, mode));
    }
    CHECK(mentions(refusal({"play", "rally", "--mode", "knockout"}), "usual, keepaway"));
    CHECK(mentions(refusal({"host", "track", "--mode", "keepaway"}), "usual, knockout"));
    CHECK(mentions(refusal({"simulate", "track", "--mode", "knockout", "--rules", "classic"}),
                   "modern or party"));
}

TEST_CASE("a simulated race has its mode and that mode's goal") {
    const Sandbox home;
    CHECK(run_program(home, {"simulate", "track", "--mode", "knockout", "--matches", "1", "--seed",
                             "4", "--replays", home.root()})
              .status == 0);
    const Replay replay = load_replay(home / "knockout-4.json");
    CHECK(replay.setup.mode == RaceMode::knockout);
    CHECK(replay.setup.goal == 5);
    CHECK(outcome_of(replay).winner());
}

TEST_CASE(
    "house rules on the command line go into the races, and are refused where they are idle") {
    const Sandbox home;
    CHECK(run_program(home, {"simulate", "track", "--rules", "party", "--stall", "4", "--no-boost",
                             "--items", "Oil, rocket", "--matches", "1", "--seed", "4", "--replays",
                             home.root()})
              .status == 0);
    const Replay replay = load_replay(home / "track-4.json");
    CHECK(replay.setup.house == HouseRules{4, false, sure(items_named("oil rocket"))});
    CHECK(outcome_of(replay).winner());

    const auto refusal = [&home](const std::vector<std::string>& call) {
        const Outcome outcome = run_program(home, call);
        CHECK(outcome.status == 2);
        return outcome.errors;
    };
    CHECK(mentions(refusal({"play", "rally", "--stall", "31"}), "from 1 to 30"));
    CHECK(mentions(refusal({"play", "rally", "--stall", "0"}), "from 1 to 30"));
    CHECK(mentions(refusal({"play", "snake", "--no-boost"}), "does not take"));
    CHECK(mentions(refusal({"host", "rally", "--rules", "classic", "--no-boost"}), "Classic"));
    CHECK(mentions(refusal({"simulate", "rally", "--items", "oil"}), "--rules party"));
    CHECK(mentions(refusal({"simulate", "rally", "--items", "oil,cake"}), "shield"));
    CHECK(mentions(
        refusal({"simulate", "rally", "--rules", "party", "--items", "boost", "--no-boost"}),
        "other item"));
}

TEST_CASE("a wrong call exits with 2") {
    const Sandbox home;
    for (const std::vector<std::string>& call : std::vector<std::vector<std::string>>{
             {"fly"},
             {"play"},
             {"no-such-file.json"},
             {data("no-such-folder")},
             {data("samples/box.txt"), "check", "oval"},
             {"play", "chess"},
             {"play", "rally", "--speed", "10"},
             {"play", "rally", "--seed", "-1"},
             {"play", "rally", "--goal", "5x"},
             {"play", "snake", "--rules", "classic"},
             {"play", "rally", "--load", "GAME.SAV"},
             {"simulate", "rally", "--p1", "human"},
             {"simulate", "rally", "--p1", "match"},
             {"simulate", "rally", "--p2", "10"},
             {"simulate", "rally", "--rules", "classic", "--p3", "1"},
             {"play", "snake", "--p3", "1"},
             {"play", "snake", "--mode", "knockout"},
             {"join", "127.0.0.1", "--watch", "--p1", "hard"},
             {"host", "snake"},
             {"host", "rally", "--port", "0"},
             {"host", "rally", "--listen", "localhost"},
             {"host", "rally", "--rules", "classic", "--guests", "2"},
             {"host", "rally", "--p2", "easy", "--p3", "easy", "--guests", "2"},
             {"join"},
             {"join", "127.0.0.1:65536"},
             {"join", "::1"},
             {"join", "127.0.0.1", "--speed", "3"},
             {"generate"},
             {"generate", "-o", "-", "--difficulty", "6"},
             {"generate", "-o", "-", "--game", "snake"},
             {"check"},
             {"replay", "a", "b"},
             {"--lang", "de"},
             {"--lang"}}) {
        const Outcome outcome = run_program(home, call);
        CAPTURE(call.back());
        CHECK(outcome.status == 2);
        CHECK(outcome.out == "");
        CHECK(outcome.errors != "");
    }
}

TEST_CASE("with no display, it names the commands that need none") {
    const Outcome outcome = run_program(Sandbox{}, {"play", "rally"});
    CHECK(outcome.status == 1);
    CHECK(mentions(outcome.errors, "no display"));
    CHECK(mentions(outcome.errors, "check, simulate"));
}

TEST_CASE("a bad map or save is reported before any window opens") {
    const Sandbox home;
    const auto errors = [&](std::vector<std::string> call) {
        return run_program(home, std::move(call)).errors;
    };
    CHECK(mentions(errors({"play", "track", "--track", "Monza"}), "The tracks are: Oval, "));
    CHECK(mentions(errors({"play", "rally", "--track", "овал"}), "Rally needs an arena"));
    CHECK(
        mentions(errors({"play", "track", "--track", data("track-cases/broken/stray-letter.json")}),
                 "row 3, column 10"));
    CHECK(mentions(errors({"--tracks", home / "nowhere"}), "no folder"));
    CHECK(mentions(errors({"play", "valves", "--load", home.write("GAME.SAV", "3\r\nXXXXXXXXX0")}),
                   "GAME.SAV: The size is 3"));
    CHECK_FALSE(exists(home.folders().data));
}

TEST_CASE("simulate races four cars, and writes replays that end as it says") {
    const Sandbox home;
    const Outcome outcome = run_program(home, {"simulate", "track", "--rules", "party", "--p1", "1",
                                               "--p4", "9", "--seed", "7", "--matches", "3",
                                               "--json", "--replays", home / "new/folder"});
    REQUIRE(outcome.status == 0);
    std::vector<int> wins(4);
    for (const char* name : {"track-7.json", "track-8.json", "track-9.json"}) {
        const Race race = outcome_of(load_replay(home / "new/folder" / name));
        ++item(wins, static_cast<int>(sure(race.winner())));
    }
    CHECK(parse_json(outcome.out).at("wins") == Json(wins));
}

TEST_CASE("easy, normal and hard are rivals 1, 7 and 9") {
    const auto totals = [](const char* first, const char* second, const char* third) {
        return run_program(Sandbox{}, {"simulate", "rally", "--p1", first, "--p2", second, "--p3",
                                       third, "--seed", "1", "--matches", "2", "--json"})
            .out;
    };
    CHECK(totals("easy", "normal", "hard") == totals("1", "7", "9"));
    CHECK(totals("1", "7", "9") != totals("1", "7", "8"));
}

TEST_CASE("replay --trace prints the trace") {
    const Outcome outcome =
        run_program(Sandbox{}, {"replay", data("classic/rally-ramming.replay.json"), "--trace"});
    CHECK(outcome.status == 0);
    CHECK(outcome.out == contents_of(data("classic/rally-ramming.trace.txt")));
}

TEST_CASE("-o replaces a file only with --force") {
    const Sandbox home;
    const Path path = home.write("трасса.json", "mine");
    CHECK(run_program(home, {"generate", "--seed", "010", "-o", path}).status == 1);
    CHECK(contents_of(path) == "mine");
    CHECK(run_program(home, {"generate", "--seed", "010", "-o", path, "--force"}).status == 0);
    CHECK(mentions(contents_of(path), "\"Circuit 10\""));
    CHECK(run_program(home, {"preview", path, "-o", home / "вид.png"}).status == 0);
    CHECK(contents_of(home / "вид.png").starts_with("\x89PNG"));
    CHECK(mentions(run_program(home, {"preview", path, "-o", home / "вид.jpg"}).errors, "PNG"));
}

TEST_CASE("generate hands each of its flags to the generator") {
    const auto check_flags = [](std::vector<std::string> flags, const GeneratorOptions& options) {
        flags.insert(flags.begin(), {"generate", "--seed", "7", "-o", "-"});
        const Outcome outcome = run_program(Sandbox{}, flags);
        CHECK(outcome.status == 0);
        CHECK(outcome.out == track_text(generate_map(7, options)->draft) + '\n');
    };
    check_flags({}, {});
    check_flags({"--features"}, {.features = true});
    check_flags({"--difficulty", "5"}, {.difficulty = 5});
    check_flags({"--game", "Rally", "--features", "--difficulty", "2"}, {Game::rally, true, 2});
}

TEST_CASE("--record replaces only a replay, or an empty file") {
    const Sandbox home;
    const auto refuses = [&](const std::string& text) {
        const Outcome outcome =
            run_program(home, {"play", "track", "--record", home.write("t.json", text)});
        return outcome.status == 1 && mentions(outcome.errors, "is not a replay");
    };
    CHECK(refuses(contents_of(in_checkout("tracks/01-oval.json"))));
    CHECK(refuses(contents_of(data("track-cases/broken/trailing-comma.json"))));
    CHECK(refuses(R"({"format": 3, "map": []})"));
    CHECK(refuses(R"({"revision": 99, "game": "rally", "pads": []})"));
    CHECK(refuses("Buy milk"));
    CHECK_FALSE(refuses(contents_of(data("classic/rally-wall.replay.json"))));
    CHECK_FALSE(refuses(""));
}

TEST_CASE("a write that the system cuts short is an error, and keeps the old file") {
    const Sandbox home;
    const Path path = home.write("track.json", "mine");
    const Outcome outcome =
        Process{{"sh", "-c", R"(ulimit -f 1 && exec "$0" generate --force -o "$1")",
                 RALLY86_PROGRAM, path},
                environment_of(home)}
            .wait();
    CHECK(outcome.status == 1);
    CHECK(mentions(outcome.errors, "Cannot save"));
    CHECK(contents_of(path) == "mine");
}

TEST_CASE("an installed tree finds its own tracks after it has been moved") {
    const Sandbox home;
    REQUIRE(Process{{RALLY86_CMAKE, "--install", Path{RALLY86_PROGRAM}.parent_path(), "--prefix",
                     home / "here"}}
                .wait()
                .status == 0);
    rename(home / "here", home / "there");
    rename(home / "there/share/rally86/tracks/01-oval.json",
           home / "there/share/rally86/tracks/moved.json");
    CHECK(Process{{home / "there/bin/rally86", "simulate", "track", "--track", "moved", "--matches",
                   "1"},
                  environment_of(home)}
              .wait()
              .status == 0);
}

TEST_CASE("a file in place of a command is checked before any window opens") {
    const Sandbox home;
    for (const auto& [file, said] :
         {std::pair{"track-cases/ordinary/clean.json", "no display"},
          std::pair{"classic/rally-wall.replay.json", "no display"},
          std::pair{"samples/ring.png", "no display"},
          std::pair{"track-cases/broken/stray-letter.json", "row 3, column 10"},
          std::pair{"samples/mappings.txt", "over the limit"}}) {
        const Outcome outcome = run_program(home, {data(file), "--mute"});
        CHECK(outcome.status == 1);
        CHECK_MESSAGE(mentions(outcome.errors, said), outcome.errors);
    }
}

TEST_CASE("simulate adds up races on seeds counted up from --seed") {
    const Sandbox home;
    const auto totals = [&](const std::string& seed, const std::string& matches) {
        return parse_json(run_program(home, {"simulate", "rally", "--p1", "hard", "--p2", "easy",
                                             "--json", "--seed", seed, "--matches", matches})
                              .out);
    };
    const Json both = totals("7", "2");
    CHECK(both["matches"] == 2);
    CHECK(both["wins"] == Json{2, 0});
    CHECK(both["unfinished"] == 0);
    CHECK(both["crashes"][0] == 0);
    CHECK(both["turns"] ==
          totals("7", "1")["turns"].get<int>() + totals("8", "1")["turns"].get<int>());
}

TEST_CASE("every command names a map in the same ways") {
    const Sandbox home;
    home.write("data/rally86/tracks/7-mine.json", contents_of(in_checkout("tracks/01-oval.json")));
    for (const char* name : {"mine", "7-mine", "MINE.json", "figure-eight", "Восьмёрка"}) {
        CAPTURE(name);
        CHECK(run_program(home, {"check", name}).status == 0);
        CHECK(run_program(home, {"preview", name, "-o", "-"}).out.starts_with("\x89PNG"));
        CHECK(run_program(home, {"simulate", "track", "--track", name, "--matches", "1"}).status ==
              0);
    }
    CHECK(run_program(home, {"check", "nobody's"}).status == 1);
}

TEST_CASE("text from outside is harmless and short in an error") {
    const Sandbox home;
    home.write("data/rally86/tracks/long.json",
               R"({"map": [], "name": ")" + std::string(300'000, 'n') + "\"}");
    const std::string odd = "\x1B[2J" + std::string(20'000, 'a');
    for (const std::vector<std::string>& call :
         std::vector<std::vector<std::string>>{{odd},
                                               {"play", odd},
                                               {"play", "rally", "--" + odd},
                                               {"play", "rally", "--speed", odd},
                                               {"play", "track", "--track", odd},
                                               {"--tracks", odd},
                                               {"check", odd},
                                               {"replay", odd},
                                               {"generate", "-o", odd}}) {
        const Outcome outcome = run_program(home, call);
        const std::string said = outcome.out + outcome.errors;
        CHECK(mentions(said, "?[2J"));
        CHECK_FALSE(contains(said, '\x1B'));
        CHECK(said.size() < 1000);
    }
}

TEST_CASE("-o takes - for standard output, and refuses a folder in plain words") {
    const Sandbox home;
    CHECK(parse_json(run_program(home, {"generate", "--seed", "7", "-o", "-"}).out)["name"] ==
          "Circuit 7");
    for (const Path& folder : {home / "new/", Path{"."}, home.root()}) {
        const Outcome outcome = run_program(home, {"generate", "-o", folder, "--force"});
        CHECK(outcome.status == 1);
        CHECK(mentions(outcome.errors, "add a name for the file"));
    }
    CHECK_FALSE(exists(home / "new"));
}

TEST_CASE("the help is wholly Russian, however --lang is spelt") {
    const std::string help = run_program(Sandbox{}, {"--lang", "RU", "play", "--help"}).out;
    CHECK(mentions(help, "Аргументы"));
    for (const auto* english : {"usage", "positionals", "options", "required"}) {
        CHECK_FALSE_MESSAGE(mentions(to_lower(help), english), help);
    }
}

TEST_SUITE_END();

} // namespace rally86
