#include "support/desktop.hpp"
#include "support/tours.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_SUITE_BEGIN("window");

TEST_CASE("a zip or a folder on the command line is opened, and installed only if asked") {
    const Desktop desktop;
    const Sandbox& home = desktop.sandbox();
    const Path tracks = home.folders().user_tracks();
    for (const Path& path :
         {write_files(home, "work", tour_files()), home.write("tour.zip", zipped(tour_files()))}) {
        const auto game = desktop.start_game({path});
        desktop.wait_for("Tour 1.0 is a pack of 3 races.");
        desktop.run({"xdotool", "key", "Escape"});
        desktop.wait_for("1 Ring");
        CHECK(files_below(tracks).empty());
        CHECK(game->stop(SIGTERM).errors == "");
    }
    const auto game = desktop.start_game({home / "tour.zip"});
    desktop.wait_for("Install it?");
    desktop.run({"xdotool", "key", "Return"});
    desktop.wait_for("Tour 1.0 is installed.");
    CHECK(files_below(tracks / "tour") == tour_files());
}

TEST_SUITE_END();

} // namespace rally86
