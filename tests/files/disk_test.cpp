#include "files/saving.hpp"
#include "screen/settings.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace rally86 {

using std::filesystem::perms;

TEST_CASE("a read-only file is not saved over, nor set aside") {
    const Sandbox home;
    const Path path = home.write("config/rally86/settings.json", "{damaged");
    permissions(path, perms::owner_read | perms::group_read | perms::others_read);
    CHECK(mentions(failure_of([&] { write_file(path, "new"); }), "the file is read-only"));
    Store store{home.folders()};
    save_settings(store, {}, {.muted = true});
    CHECK(contents_of(path) == "{damaged");
    permissions(path, perms::owner_all);
}

TEST_CASE("a folder is refused as the name of a file, and none is made") {
    const Sandbox home;
    for (const Path& path : {home.root(), home / "new/", home / "new/.", home / "new/.."}) {
        CHECK(mentions(failure_of([&] { write_file(path, "new"); }), "that is a folder"));
    }
    CHECK(is_empty(home.root()));
}

TEST_CASE("a killed save's temporary file is cleared, but not that of a save in progress") {
    const Sandbox home;
    const Path beside = home.write(".rally86-99999999.tmp", "half");
    const Path below = home.write("a/b/.rally86-99999999.tmp", "half");
    const Path in_progress = home.write(fmt::format("a/.rally86-{}.tmp", process_id()), "half");
    const Path not_ours = home.write(".rally86-99999999.tmp.mine", "mine");
    write_file(home / "file", "whole");
    CHECK_FALSE(exists(beside));
    clear_abandoned_files(home.root());
    CHECK_FALSE(exists(below));
    CHECK(exists(in_progress));
    CHECK(exists(not_ours));
    last_write_time(in_progress, last_write_time(in_progress) - std::chrono::hours{2});
    clear_abandoned_files(home.root());
    CHECK_FALSE(exists(in_progress));
}

#ifndef _WIN32
TEST_CASE("a file keeps its permissions when it is saved over") {
    const Sandbox home;
    const Path path = home.write("file", "old");
    for (const perms mode : {perms::owner_read | perms::owner_write, perms::all}) {
        permissions(path, mode);
        write_file(path, "new");
        CHECK(status(path).permissions() == mode);
    }
}

TEST_CASE("saving through links changes their target, even one that is not there yet") {
    const Sandbox home;
    create_symlink("second", home / "first");
    create_symlink("folder/target", home / "second");
    for (const std::string_view text : {"made", "replaced"}) {
        write_file(home / "first", text);
        CHECK(contents_of(home / "folder/target") == text);
    }
    CHECK(is_symlink(home / "first"));
    CHECK(is_symlink(home / "second"));

    create_symlink("ring", home / "ring");
    CHECK(mentions(failure_of([&] { write_file(home / "ring", "new"); }), "Cannot save"));
    CHECK(is_symlink(home / "ring"));
}

TEST_CASE("a link to a damaged file stays, and its target is set aside") {
    const Sandbox home;
    const Path link = home.folders().config / "settings.json";
    create_directories(link.parent_path());
    create_symlink(home.write("dotfiles/rally.json", "{damaged"), link);
    Store store{home.folders()};
    save_settings(store, {}, {.muted = true});
    CHECK(is_symlink(link));
    CHECK(contents_of(home / "dotfiles/rally.json.damaged") == "{damaged");
    CHECK(mentions(contents_of(home / "dotfiles/rally.json"), "muted"));
}
#endif

} // namespace rally86
