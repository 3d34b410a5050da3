#include "games/racing/series/packs.hpp"
#include "games/racing/storage/saved_series.hpp"
#include "support/tours.hpp"

namespace rally86 {

namespace {

void open_last_of_packs(Session& session) {
    session.open("career");
    session.choose(session.text("setup.pack"));
    session.wait(ticks_per_second);
    session.press(Key::end);
}

Path installed_tour(const Session& session) {
    return session.sandbox().folders().user_tracks() / "tour";
}

void drop_zip(Session& session, const FileContents& files) {
    const Path zip = session.sandbox().write("inbox/tour.zip", zipped(files));
    session.app().open_files(std::array{zip}, FileOrigin::chosen);
    std::filesystem::remove(zip);
    session.wait(1);
}

} // namespace

TEST_CASE("a zip in the tracks folder is listed with Install, and becomes a pack") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        const Path zip =
            session.sandbox().write("data/rally86/tracks/tour.zip", zipped(tour_files()));
        open_last_of_packs(session);
        CHECK_SHOWS(session, "tour.zip " + session.text("install.install"));
        CHECK_SHOWS(session, "1 Ring");
        session.press(Key::enter);
        session.choose(session.text("install.not_now"));
        CHECK(!file_exists(installed_tour(session)));

        session.press({Key::enter, Key::enter});
        CHECK(files_below(installed_tour(session)) == tour_files());
        CHECK(!file_exists(zip));
        CHECK(files_below(session.sandbox().folders().backups()).size() == 1);
        CHECK_FALSE(session.shows("tour.zip"));
        session.press(Key::enter);
        CHECK_SHOWS(session, session.text("setup.pack") + " Tour");
    }
}

TEST_CASE("a zip beside its folder is listed only if it holds another version") {
    Session session;
    write_files(session.sandbox(), "data/rally86/tracks/tour", tour_files());
    session.sandbox().write("data/rally86/tracks/tour.zip", zipped(tour_files()));
    open_last_of_packs(session);
    CHECK_FALSE(session.shows("tour.zip"));
    session.sandbox().write("data/rally86/tracks/tour.zip", zipped(tour_files("1.10 beta")));
    session.wait(2 * ticks_per_second);
    CHECK_SHOWS(session, "tour.zip Update");
}

TEST_CASE("the list of maps installs a zip of a track, and selects it") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        session.sandbox().write("data/rally86/tracks/new.zip",
                                zipped({{"a.json", ring_text("Hoop")}}));
        session.open("track");
        session.choose(session.text("setup.map"));
        session.wait(ticks_per_second);
        session.press(Key::end);
        CHECK_SHOWS(session, "new.zip " + session.text("install.install"));
        session.press({Key::enter, Key::enter, Key::enter});
        CHECK_FALSE(session.shows(session.text("maps.track")));
        CHECK_SHOWS(session, "Hoop");
    }
}

TEST_CASE("an update says what becomes of the championship, which goes on if it still fits") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        Context& context = session.context();
        drop_zip(session, tour_files());
        session.choose(session.text("install.install"));
        Series series = series_for(own_pack(session, "tour"), {.setup = {.cars = 2}});
        series.save_in({});
        series = after_races(series, {{1, 2}}, context);
        save_series(series, context.store);

        drop_zip(session, tour_files("2.0", R"("Oval", "Metro")"));
        CHECK_SHOWS(session, context.text("save.unfit.changed", 1, "").substr(0, 30));
        session.press(Key::escape);
        CHECK(files_below(installed_tour(session)) == tour_files());

        drop_zip(session, tour_files("1.1", R"("ring.json", "Fork")"));
        CHECK_SHOWS(session, context.text("install.save_goes_on", 2));
        session.choose(session.text("install.update"));
        CHECK_SHOWS(session, context.text("setup.continue", 2));
        session.choose(session.text("setup.pack"));
        CHECK_SHOWS(session, context.text("pack.version", "1.1"));
    }
}

TEST_CASE("a championship that is under way takes an update's races, if it still fits") {
    Session session;
    Context& context = session.context();
    const auto put = [&](std::string_view version, std::string_view races) {
        write_files(session.sandbox(), "data/rally86/tracks/tour", tour_files(version, races));
    };
    put("1.0", R"("ring.json", "Oval", "Oval")");
    Series series = series_for(own_pack(session, "tour"), {.setup = {.cars = 2}});
    series.save_in({});
    series = after_races(series, {{1, 2}}, context);
    const auto next_map_of = [&] { return series.next(context).match().setup.track->draft.name; };

    put("2.0", R"("Snail", "Fork", "Fork")");
    CHECK(next_map_of() == "Oval");
    put("broken", R"("ring.json", "Moon")");
    CHECK(next_map_of() == "Oval");
    put("1.1", R"("ring.json", "Metro", "Fork", "Fork")");
    CHECK(next_map_of() == "Metro");

    series = after_races(series, {{1, 2}}, context);
    save_series(series, context.store);
    session.restart();
    open_own_pack(session);
    CHECK_SHOWS(session, "Continue: race 3");
}

TEST_CASE("an update while the standings are up is raced, and a dropped one closes them") {
    Session session;
    drop_zip(session, tour_files("1.0", R"({"track": "ring.json", "rivals": 9}, "Oval", "Oval")"));
    session.choose("Install");
    session.choose("Start");
    session.wait_for("1 Standings");
    session.press(Key::enter);
    CHECK_SHOWS(session, "Race 2");
    write_files(
        session.sandbox(), "data/rally86/tracks/tour",
        tour_files("1.10",
                   R"({"track": "ring.json", "rivals": 9}, {"track": "Oval", "laps": 77})"));
    session.press(Key::enter);
    CHECK_SHOWS(session, "0/77");
    session.wait_for("goes on with version 1.10");

    drop_zip(session, tour_files("1.11", R"({"track": "ring.json", "rivals": 9}, "Fork")"));
    session.choose("Update");
    CHECK_SHOWS(session, "2 Fork");
    session.press(Key::escape);
    CHECK_SHOWS(session, "Track editor");

    session.restart();
    session.open("career");
    CHECK_SHOWS(session, "Continue: race 2");
}

TEST_CASE("a pack's files that are dropped together are that pack") {
    Session session;
    session.move_to_browser();
    const Path inbox = write_files(session.sandbox(), "inbox", tour_files());
    session.app().open_files(std::array{inbox / "ring.json", inbox / "pack.json"},
                             FileOrigin::chosen);
    CHECK_SHOWS(session, "Tour 1.0 is a pack of 3 races. Its author is Anna.");
    session.choose("Install");
    CHECK(files_below(session.sandbox().folders().user_tracks()).size() == 2);
    CHECK(files_below(installed_tour(session)) == tour_files());
}

TEST_CASE("Share saves a pack's zip, and gives its path") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        std::string clipboard;
        session.context().clipboard.write = [&](const std::string& text) { clipboard = text; };
        write_files(session.sandbox(), "data/rally86/tracks/mine", tour_files());
        open_last_of_packs(session);
        session.press(Key::tab);
        CHECK_FALSE(session.shows(session.text("share.delete_pack")));
        session.choose(session.text("share.zip"));
        session.choose(session.text("share.copy_path"));
        CHECK(to_path(clipboard) == session.sandbox().folders().shared() / "tour-1-0.zip");
        CHECK(libzip_codec().unzip(contents_of(to_path(clipboard))).files.size() == 2);
    }
}

TEST_CASE("in a browser a pack is downloaded or deleted, and a broken one only deleted") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        session.move_to_browser();
        write_files(session.sandbox(), "data/rally86/tracks/tour", tour_files());
        session.open("files");
        session.choose(session.text("files.packs"));
        session.press({Key::end, Key::enter});
        session.choose(session.text("share.zip.no_folders"));
        CHECK(libzip_codec()
                  .unzip(session.exchanged().downloads.at("tour-1-0.zip"))
                  .files.contains("tour/ring.json"));

        std::filesystem::remove(installed_tour(session) / "ring.json");
        session.press(Key::enter);
        CHECK_FALSE(session.shows(session.text("share.zip.no_folders")));
        session.choose(session.text("share.delete_pack"));
        session.choose(session.text("replays.delete.yes"));
        CHECK(!file_exists(installed_tour(session)));
    }
}

} // namespace rally86
