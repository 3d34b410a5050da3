#include "files/library/track_library.hpp"
#include "files/saving.hpp"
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

TEST_CASE("a map is found by its file's name with or without the number, the exact name first") {
    const Sandbox home;
    const Path own = home.write("data/rally86/tracks/oval.json", track_text(draft_of(oval)));
    TrackLibrary library{home.folders()};
    library.refresh();
    for (const auto* name : {"figure-eight", "04-figure-eight", "Figure-Eight.json", "восьмёрка"}) {
        REQUIRE_MESSAGE(library.named(name), name);
        CHECK(library.named(name)->path().filename() == "04-figure-eight.json");
    }
    CHECK(library.named("oval")->path() == own);
    CHECK_FALSE(library.named("eight"));
}

TEST_CASE("a pack.json in a tracks folder hides no other pack, and still finds its own maps") {
    const Sandbox home;
    const std::string root = "data/rally86/tracks/";
    for (const auto* file : {"mine/track.json", "mine/more.json", "maps/monza.json"}) {
        home.write(root + file, track_text(draft_of(oval)));
    }
    const auto listing = [&](std::string_view pack, RootKind kind) {
        home.write(root + "pack.json", pack);
        Folders folders = home.folders();
        if (kind == RootKind::extra) {
            folders.extra_tracks = {folders.user_tracks()};
        }
        TrackLibrary library{folders};
        library.refresh();
        std::string text;
        for (const TrackFolder& folder : library.folders()) {
            if (!folder.shipped) {
                text += folder.name() + ':' + std::to_string(folder.entries.size()) + ' ';
            }
        }
        return text;
    };
    const std::string_view with_oval = R"({"name": "Flat", "races": ["Oval"]})";
    const std::string_view with_monza = R"({"name": "Flat", "races": ["maps/monza"]})";
    CHECK(listing(with_oval, RootKind::standard) == "Flat:0 maps:1 mine:2 ");
    CHECK(listing(with_monza, RootKind::standard) == "Flat:1 maps:1 mine:2 ");
    CHECK(listing(R"({"name": "Flat"})", RootKind::standard) == "Flat:0 maps:1 mine:2 ");
    CHECK(listing("{", RootKind::standard) == "tracks:0 maps:1 mine:2 ");

    CHECK(listing(with_oval, RootKind::extra) == "Flat:0 maps:1 mine:2 ");
    CHECK(listing(with_monza, RootKind::extra) == "Flat:1 mine:2 ");
    CHECK(listing(R"({"name": "Flat"})", RootKind::extra) == "Flat:3 ");
}

TEST_CASE("a large library is listed at once, and read and followed a little in each tick") {
    const Sandbox home;
    const auto add = [&](int number) {
        home.write("data/rally86/tracks/" + std::to_string(number) + ".json",
                   track_text(draft_of(oval)));
    };
    for (int number = 0; number < 300; ++number) {
        add(number);
    }
    TrackLibrary library{home.folders()};
    const auto read = [&] {
        return std::ranges::count_if(library.entries(), &TrackEntry::is_read);
    };
    library.refresh();
    const int listed = count_of(library.entries());
    CHECK(listed > 300);
    CHECK(read() == 100);
    library.poll();
    CHECK(read() == 110);

    add(300);
    int reports = 0;
    for (Ticks tick = 0; tick < 3 * ticks_per_second; ++tick) {
        reports += library.poll() ? 1 : 0;
    }
    CHECK(read() == listed + 1);
    CHECK(reports == 2);
}

} // namespace rally86
