#include "files/track_library.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_CASE("the library follows files as they come, change and go") {
    const Sandbox home;
    TrackLibrary library{home.folders()};
    CHECK(library.refresh());
    CHECK_FALSE(library.refresh());

    const Path path = home.write("data/rally86/tracks/мои/Кольцо.JSON", track_text(draft_of(oval)));
    CHECK(library.refresh());
    const SharedEntry entry = library.named("кольцо", Game::track);
    REQUIRE(entry);
    CHECK_FALSE(entry->is_checked());
    CHECK(entry->checked().track);

    write_file(path, "{");
    CHECK(library.refresh());
    CHECK(codes_of(library.at(path)->checked().problems) == "cut_short");
    CHECK(sure(library.first_circuit()->draft()).name == "Oval");

    std::filesystem::remove(path);
    CHECK(library.refresh());
    CHECK_FALSE(library.named("кольцо", Game::track));
}

TEST_CASE("a near miss is listed with its cure, and other files are passed over") {
    const Sandbox home;
    for (const auto* name :
         {"t/oval.json.txt", "t/old.rk", "t/README.txt", "t/._oval.json", "t/oval.json~"}) {
        home.write(name, "x");
    }
    const std::vector<Path> files = track_files_in(home / "t");
    REQUIRE(files.size() == 2);
    CHECK(codes_of(load_found_track(files[0]).problems) == "needs_import");
    CHECK(load_found_track(files[1]).problems.front().message ==
          Message{"problem.wrong_extension", "oval.json"});
}

} // namespace rally86
