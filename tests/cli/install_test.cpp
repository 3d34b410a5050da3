#include "support/process.hpp"
#include "support/tours.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_SUITE_BEGIN("cli");

TEST_CASE("a pack is shared, installed elsewhere, and updated only with --force") {
    const Sandbox author;
    const Sandbox other;
    const Path folder = write_files(author, "work", tour_files());
    const Path zip = author / "tour.zip";
    const Path installed = other.folders().user_tracks() / "tour";
    CHECK(run_program(author, {"share", folder, "-o", zip}).status == 0);
    CHECK(mentions(run_program(other, {"check", zip}).out, "ok, a pack of 3 races"));
    CHECK(run_program(other, {"install", zip}).status == 0);
    CHECK(files_below(installed) == tour_files());

    write_files(author, "work", tour_files("1.1"));
    CHECK(run_program(author, {"share", folder, "-o", zip}).status == 1);
    CHECK(run_program(author, {"share", folder, "-o", zip, "--force"}).status == 0);
    const FileContents before = files_below(other.root());
    const Outcome refused = run_program(other, {"install", zip});
    CHECK(refused.status == 1);
    CHECK(mentions(refused.errors, "--force"));
    CHECK(files_below(other.root()) == before);

    const Outcome updated = run_program(other, {"install", zip, "--force"});
    CHECK(updated.status == 0);
    CHECK(files_below(installed) == tour_files("1.1"));
    const Path day = std::filesystem::directory_iterator {
        other.folders().backups()
    } -> path();
    CHECK(mentions(updated.out, to_utf8(day / "tour-1-0")));
    CHECK(files_below(day / "tour-1-0") == tour_files());

    // An installed pack is shared by its name, and needs no installing over itself.
    CHECK(run_program(other, {"share", "tour", "-o", "-"}).out == contents_of(zip));
    CHECK(run_program(other, {"install", installed, "--force"}).status == 0);
    CHECK(files_below(other.folders().backups()).size() == 2);
}

TEST_CASE("share warns of a map in no race and of a missing author") {
    const Sandbox home;
    const Path folder = write_files(
        home, "work",
        {{"pack.json", R"({"races": ["a"]})"}, {"a.json", ring_text()}, {"b.json", ring_text()}});
    const Outcome outcome = run_program(home, {"share", folder, "-o", home / "work.zip"});
    CHECK(outcome.status == 0);
    CHECK(mentions(outcome.errors, "b.json is in no race"));
    CHECK_FALSE(mentions(outcome.errors, "a.json"));
    CHECK(mentions(outcome.errors, R"(no "author")"));
    CHECK(run_program(home, {"share", folder, "-o", folder / "a.json", "--force"}).status == 1);
    CHECK(contents_of(folder / "a.json") == ring_text());
}

TEST_CASE("a track, a language and a theme each go to their own folder") {
    const Sandbox home;
    const FileContents files{{"tracks/ring.json", ring_text()},
                             {"languages/de.json", R"({"menu.back": "Zurück"})"},
                             {"themes/night.json", R"({"background": "#000"})"}};
    for (const auto& [name, bytes] : files) {
        const Path file = home.write("Downloads/" + to_utf8(to_path(name).filename()), bytes);
        CHECK(run_program(home, {"install", file}).status == 0);
        CHECK(run_program(home, {"install", file}).status == 1);
    }
    CHECK(files_below(home.folders().data) == files);
    CHECK(run_program(home, {"share", "Metro", "-o", home / "metro.zip"}).status == 0);
    CHECK(run_program(home, {"install", home / "metro.zip"}).status == 0);
    CHECK(file_exists(home.folders().user_tracks() / "7-metro.json"));
}

TEST_CASE("what cannot be used gets its reason and status 1, and nothing is written") {
    const Sandbox home;
    const std::vector<std::pair<Path, std::string>> cases{
        {in_checkout("tests/data/zips/bad/leads-out.zip"), "leads out"},
        {in_checkout("tests/data/zips/bad/too-large.zip"), "16 MiB"},
        {in_checkout("tests/data/zips/bad/guessed-names.zip"), "UTF-8"},
        {in_checkout("tests/data/samples/box.txt"), "rally86 import"},
        {in_checkout("tests/data/modern/wrong-way.replay.json"), "replay"},
        {in_checkout("tests/data/track-cases/broken/stray-letter.json"), "row 3, column 10"},
        {write_files(home, "broken", tour_files("1", R"("moon.json")")), "race 1: "},
        {home.write("tour.7z", "7z"), "Unpack"},
        {home.write("de.json", R"({"map.lap_time": "Runde"})"), "map.lap_time"},
        {home / "nothing.zip", "no such file"}};
    const FileContents before = files_below(home.root());
    for (const auto& [path, reason] : cases) {
        for (const Outcome& outcome : {run_program(home, {"install", path, "--force"}),
                                       run_program(home, {"share", path, "-o", home / "a.zip"})}) {
            CHECK(outcome.status == 1);
            CHECK_MESSAGE(mentions(outcome.errors, reason), outcome.errors);
        }
    }
    const Outcome opened = run_program(home, {in_checkout("tests/data/zips")});
    CHECK(opened.status == 1);
    CHECK(mentions(opened.errors, "no track and no pack.json"));
    CHECK(files_below(home.root()) == before);
    CHECK(!file_exists(home.folders().data));
}

TEST_SUITE_END();

} // namespace rally86
