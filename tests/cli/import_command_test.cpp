#include "core/text.hpp"
#include "files/formats/track_file.hpp"
#include "support/maps.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

Path sample_file(std::string_view name) {
    return in_checkout("tests/data/samples") / name;
}

} // namespace

TEST_SUITE_BEGIN("cli");

TEST_CASE("import makes a track that check accepts") {
    const Sandbox home;
    CHECK(run_program(home, {"import", home.write("oval.txt", oval), "-o", home / "oval.json"})
              .status == 0);
    CHECK(mentions(run_program(home, {"check", home / "oval.json"}).out, "38 moves"));
    CHECK(run_program(home,
                      {"import", home.write("notes.txt", "Buy milk"), "-o", home / "notes.json"})
              .status == 1);
    CHECK_FALSE(exists(home / "notes.json"));
}

TEST_CASE("import writes a PNG's road for the editor to finish, and names a damaged one") {
    const Sandbox home;
    const Outcome outcome =
        run_program(home, {"import", sample_file("ring.png"), "-o", home / "ring.json"});
    CHECK(outcome.status == 1);
    CHECK(mentions(outcome.errors, "is saved, but cannot be raced yet"));
    const TrackDraft draft = sure(load_track(home / "ring.json").draft);
    CHECK(draft.size() == screen_size);
    CHECK(draft.rows[15] == U"XX        " + std::u32string(58, sign::wall) + U"        XX");

    const Path cut = home.write("cut.png", contents_of(sample_file("ring.png")).substr(0, 60));
    CHECK(run_program(home, {"import", cut, "-o", "-"}).errors ==
          cut.string() + ": error: The picture is damaged or cut short. Save it again as a PNG.\n");
}

TEST_CASE("import keeps the road of a picture of a map, even if it can find a loop in it") {
    const Sandbox home;
    for (const Path& picture :
         {sample_file("blurred-tunnels.png"), sample_file("outlined-forks.png"),
          sample_file("outlined-arena.png"), sample_file("ringed-arena.png")}) {
        // A traced circuit would have been given its starts.
        CHECK(mentions(run_program(home, {"import", picture, "-o", "-"}).errors,
                       "The start $ is missing"));
    }
}

TEST_CASE("import makes a circuit of a JPEG, whether it is baseline or progressive") {
    const Sandbox home;
    for (const Path& picture :
         {sample_file("circuit.jpg"), sample_file("circuit-progressive.jpg")}) {
        const Path map = home / to_utf8(picture.stem()).append(".json");
        CHECK(run_program(home, {"import", picture, "-o", map}).status == 0);
        CHECK(mentions(run_program(home, {"check", map}).out, "ok, a circuit"));

        const std::string bytes = contents_of(picture);
        const Path cut = home.write("cut.jpg", bytes.substr(0, bytes.size() - 100));
        CHECK(mentions(run_program(home, {"import", cut, "-o", "-"}).errors, "cut short"));
    }
}

TEST_SUITE_END();

} // namespace rally86
