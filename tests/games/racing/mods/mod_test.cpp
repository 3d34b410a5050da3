#include "games/racing/mods/install.hpp"
#include "support/session.hpp"
#include "support/tours.hpp"

namespace rally86 {

namespace {

Mod mod_of_zip(Session& session, const FileContents& files, const std::string& name = "a.zip") {
    session.context().tracks.refresh();
    return read_mod(session.sandbox().write(name, zipped(files)), session.context());
}

FileContents moved_into(const std::string& folder, const FileContents& files) {
    FileContents moved;
    for (const auto& [name, bytes] : files) {
        moved[fmt::format("{}/{}", folder, name)] = bytes;
    }
    return moved;
}

FileContents together(FileContents files, const FileContents& more) {
    files.insert(more.begin(), more.end());
    return files;
}

/// Installs a mod, and gives its place among the user's tracks.
std::string installed_at(Session& session, const Mod& mod) {
    Context& context = session.context();
    REQUIRE(mod.usable());
    const Destination destination = destination_of(mod, context);
    install_mod(mod, destination, context);
    context.tracks.refresh();
    return to_generic_utf8(
        destination.path.lexically_relative(context.store.folders().user_tracks()));
}

} // namespace

TEST_CASE("the zips of every program install as one and the same pack") {
    Session session;
    Context& context = session.context();
    int count = 0;
    for (const auto& zip :
         std::filesystem::directory_iterator{in_checkout("tests/data/zips/good")}) {
        CAPTURE(zip.path().filename().string());
        context.tracks.refresh();
        const Mod mod = read_mod(zip.path(), context);
        CHECK(codes_of(mod.problems) == "");
        CHECK(destination_of(mod, context).finds ==
              (count++ == 0 ? Destination::Finds::nothing : Destination::Finds::same_files));
        CHECK(installed_at(session, mod) == "zipped");
        const TrackFolder* folder = pack_named("ZIPPED", context.tracks);
        REQUIRE(folder != nullptr);
        CHECK(pack_of(*folder, context.tracks, english()).races.size() == 2);
    }
    CHECK(count >= 20);
}

TEST_CASE("no faulty zip can be used, and names that hide a map are given as the cause") {
    Session session;
    for (const auto& zip :
         std::filesystem::directory_iterator{in_checkout("tests/data/zips/bad")}) {
        CAPTURE(zip.path().filename().string());
        const Mod mod = read_mod(zip.path(), session.context());
        REQUIRE_FALSE(mod.usable());
        CHECK((mod.problems.front().code() == "guessed_names") ==
              (zip.path().stem() == "guessed-names"));
    }
    CHECK(!file_exists(session.sandbox().folders().data));
}

TEST_CASE("a pack is found at any depth, and only its own files are taken") {
    Session session;
    const FileContents pack = together(tour_files(), {{"README.md", "Hello"}});
    const FileContents beside = {{"photo.png", "\x89PNG"},
                                 {"run.exe", "MZ"},
                                 {".github/hidden.json", ring_text()},
                                 {"bonus/pack.json", "{}"},
                                 {"bonus/other.json", ring_text()}};
    const Mod mod = mod_of_zip(session, together(moved_into("repo/packs/x", together(pack, beside)),
                                                 {{"repo/draft.json", ring_text()}}));
    CHECK(codes_of(mod.problems) == "");
    CHECK(mod.bundle.files == pack);
    CHECK(title_of(mod, english()) == "Tour 1.0");
}

TEST_CASE("what is wrong with a zip is named") {
    const std::string broken = track_text(oval_with({{{2, 6}, U' '}}));
    const std::vector<std::pair<FileContents, std::string>> cases{
        {{{"notes.txt", "Hello"}}, "nothing_to_install"},
        {{{"tour.zip", "PK"}}, "zip_in_zip"},
        {{{"pack.json.txt", "{}"}, {"1.json", ring_text()}, {"2.json", ring_text()}},
         "wrong_extension"},
        {together(moved_into("a", tour_files()), moved_into("b", tour_files())), "several_packs"},
        {{{"a/1.json", ring_text()}, {"b/1.json", ring_text()}}, "several_packs"},
        {tour_files("1", R"("moon.json")"), "no_such_map"},
        {together({{"ring.json", broken}}, tour_files()), "broken_map"},
        {{{"1.json", ring_text()}, {"2.json", broken}}, "broken_map"},
        {{{"1.json", ring_text()}, {"2.json", ring_text().substr(0, 200)}}, "broken_map"},
        {{{"1.json", broken}}, "missing_start"},
        {{{"pack.json", R"({"format": 9})"}, {"1.json", ring_text()}}, "newer_format"}};
    for (const auto& [files, code] : cases) {
        Session session;
        const Mod mod = mod_of_zip(session, files);
        REQUIRE_FALSE(mod.usable());
        CHECK(first_error(mod.problems)->code() == code);
    }
}

TEST_CASE("a mistake in a zip's pack.json is given with that file's name") {
    Session session;
    const Mod mod =
        mod_of_zip(session, {{"top/pack.json", R"({"name": "A",})"}, {"top/1.json", ring_text()}});
    REQUIRE(codes_of(mod.problems) == "trailing_comma");
    CHECK(translate(mod.problems.front().in_full(), english()).starts_with("pack.json: line 1,"));
}

TEST_CASE("a file that no race needs and that is no sound map is left out, with a warning") {
    Session session;
    const Mod mod =
        mod_of_zip(session, together(tour_files(),
                                     {{"package.json", R"({"private": true})"},
                                      {"unfinished.json", track_text(oval_with({{{2, 6}, U' '}}))},
                                      {"spare.json.txt", ring_text()}}));
    CHECK(codes_of(mod.problems) == "map_left_out map_left_out map_left_out");
    CHECK(mod.bundle.files == tour_files());
}

TEST_CASE("a pack with no name keeps its folder's, even where that is taken") {
    Session session;
    const FileContents maps{{"1.json", ring_text()}, {"2.json", ring_text()}};
    CHECK(installed_at(session, mod_of_zip(session, tour_files())) == "tour");
    CHECK(installed_at(session, mod_of_zip(session, maps, "Мои трассы.zip")) == "Мои трассы");
    // The same name by another author is another pack.
    CHECK(installed_at(session, mod_of_zip(session, moved_into("tour", maps))) == "tour-2/tour");
    const Mod again =
        mod_of_zip(session, moved_into("tour", together(maps, {{"3.json", ring_text()}})));
    CHECK(destination_of(again, session.context()).finds == Destination::Finds::other_version);
    CHECK(installed_at(session, again) == "tour-2/tour");
    CHECK(files_below(session.sandbox().folders().user_tracks() / "tour") == tour_files());
}

TEST_CASE("an update replaces the pack wherever it lies, and its backup has every old file") {
    Session session;
    const FileContents old =
        together(tour_files(), {{"dropped.json", ring_text("Dropped")}, {"sketch.png", "\x89PNG"}});
    const Path folder = write_files(session.sandbox(), "data/rally86/tracks/mine/Renamed", old);
    const Mod update = mod_of_zip(session, tour_files("2.0"));
    CHECK(destination_of(update, session.context()).old_version == "1.0");
    const Path backup =
        sure(install_mod(update, destination_of(update, session.context()), session.context()));
    CHECK(files_below(backup) == old);
    CHECK(files_below(folder.parent_path()) == moved_into("Renamed", tour_files("2.0")));
}

TEST_CASE("a pack that was unpacked straight into the tracks folder is never replaced") {
    Session session;
    const FileContents loose = together(tour_files(), {{"mine.json", ring_text("Mine")}});
    const Path tracks = write_files(session.sandbox(), "data/rally86/tracks", loose);
    CHECK(installed_at(session, mod_of_zip(session, tour_files("2.0"))) == "tour");
    CHECK(files_below(tracks) == together(loose, moved_into("tour", tour_files("2.0"))));
}

TEST_CASE("a track replaces only the one of its own name and author") {
    Session session;
    const auto install = [&](const std::string& file, const std::string& text) {
        return installed_at(session, mod_of_zip(session, {{"top/" + file, text}}));
    };
    CHECK(install("a.json", ring_text("Ring")) == "a.json");
    CHECK(install("a.json", ring_text("Loop")) == "a-2.json");
    CHECK(install("b.json", ring_text("ring", 7)) == "a.json");
    CHECK(files_below(session.sandbox().folders().backups()) ==
          FileContents{{"1988-05-01/a.json", ring_text("Ring")}});
}

TEST_CASE("a shared folder comes back as it was, and a folder over the limits is refused") {
    Session session;
    Context& context = session.context();
    context.tracks.refresh();
    const FileContents files = together(
        tour_files("1", R"("maps/Кольцо")"),
        {{"maps/Кольцо.json", "\xEF\xBB\xBF" + ring_text() + "\r\n"}, {"LICENSE", "Free"}});
    const Path folder = write_files(session.sandbox(), "work", files);
    session.sandbox().write("work/old.zip", "PK");
    for (const Path& path : {folder, folder / "", folder / "pack.json", folder / "maps" / ".."}) {
        const std::string zip = zip_of(read_mod(path, context), context.zip_codec);
        CHECK(context.zip_codec.unzip(zip).files == moved_into("tour", files));
    }
    for (std::size_t number = 0; number < most_bundle_files; ++number) {
        session.sandbox().write(fmt::format("work/{}.json", number), "{}");
    }
    CHECK(codes_of(read_mod(folder, context).problems) == "folder_too_large");
}

} // namespace rally86
