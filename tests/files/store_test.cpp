#include "files/store/records.hpp"
#include "screen/settings.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace rally86 {

TEST_CASE("a damaged file is set aside, and never over an earlier one") {
    const Sandbox home;
    Store store{home.folders()};
    for (const std::string_view damage : {"{\"tab", "[]", R"({"tables": 7})"}) {
        home.write("data/rally86/records.json", damage);
        CHECK(add_record(store, {"a"}, {"A", 5}) == 1);
        CHECK(store.take_notices().size() == 1);
    }
    CHECK(contents_of(home / "data/rally86/records.json.damaged") == "{\"tab");
    CHECK(contents_of(home / "data/rally86/records.json-2.damaged") == "[]");
    CHECK(load_records(store, {"a"}) == std::vector<Record>{{"A", 5}});
}

TEST_CASE("a syntax error in a stored file is named with its line") {
    const Sandbox home;
    Store store{home.folders()};
    home.write("data/rally86/records.json", "{\n\"tables\": {\n\"a\": {},\n}}");
    CHECK(load_records(store, {"a"}).empty());
    const std::string notice = translate(store.take_notices().at(0), english());
    CHECK(mentions(notice, "records.json.damaged"));
    CHECK(mentions(notice, "line 3"));
}

TEST_CASE("one bad record is left out, and the file as it was is kept") {
    for (const char* bad : {R"({"name": "B", "value": 31.5})", R"({"name": "B"})",
                            R"({"name": [], "value": 2})", R"({"value": -2})", "null"}) {
        CAPTURE(bad);
        const Sandbox home;
        Store store{home.folders()};
        const std::string text =
            R"({"tables": {"a": {"records": [)" + std::string{bad} +
            R"(, {"name": "A", "value": 40}]}, "broken": 5, "b": {"records": [{"name": 7, "value": "9"}]}}})";
        const Path path = home.write("data/rally86/records.json", text);
        CHECK(load_records(store, {"a"}) == std::vector<Record>{{"A", 40}});
        CHECK(store.take_notices().at(0).text() == "store.entry_left_out");
        CHECK(contents_of(path) == text);

        add_record(store, {"b"}, {"C", 10});
        add_record(store, {"a"}, {"D", 50});
        CHECK(contents_of(home / "data/rally86/records.json.damaged") == text);
        CHECK(store.take_notices().size() == 1);
        CHECK(load_records(store, {"a"}) == std::vector<Record>{{"A", 40}, {"D", 50}});
        CHECK(load_records(store, {"b"}) == std::vector<Record>{{"7", 9}, {"C", 10}});
    }
}

TEST_CASE("a newer version's file is left alone") {
    const Sandbox home;
    Store store{home.folders()};
    const std::string newer = R"({"format": 2, "glow": true})";
    const Path path = home.write("config/rally86/settings.json", newer);
    CHECK(load_settings(store, {}) == Settings{});
    save_settings(store, {}, {.muted = true});
    CHECK(contents_of(path) == newer);
    CHECK(store.take_notices().front().text() == "store.newer");
}

TEST_CASE("one bad setting falls back by itself") {
    const Sandbox home;
    Store store{home.folders()};
    home.write(
        "config/rally86/settings.json",
        R"({"theme": 1988, "music_volume": 99, "glow": "True", "language": 7, "first": {"up": {"key": "Esc"}}, "second": 3})");
    CHECK(load_settings(store, {}) == Settings{.theme = theme_called("1988"), .glow = true});
    CHECK(store.take_notices().size() == 1);
}

TEST_CASE("a bad setting is named") {
    const auto notice_for = [](std::string_view text) {
        const Sandbox home;
        Store store{home.folders()};
        home.write("config/rally86/settings.json", text);
        CHECK(load_settings(store, {}) == Settings{});
        return translate(store.take_notices().at(0), english());
    };
    CHECK(mentions(notice_for(R"({"music_volume": 11})"), R"("music_volume" is 11)"));
    CHECK(mentions(notice_for(R"({"theme": "gren"})"), R"("green")"));
    CHECK(mentions(notice_for(R"({"first": {"up": {"key": "Upp"}}})"), R"("Upp")"));
    CHECK(mentions(notice_for(R"({"first": {"up": {"button": "W"}}})"), R"("Button1")"));
}

TEST_CASE("only a changed setting is saved, beside whatever the file has") {
    const Sandbox home;
    Store store{home.folders()};
    const Path path = home.write("config/rally86/settings.json", R"({"later": 1})");
    save_settings(store, {.muted = true}, {.glow = true, .muted = true});
    CHECK(parse_json(contents_of(path)) == Json{{"format", 1}, {"later", 1}, {"glow", true}});
}

TEST_CASE("every preset survives saving") {
    const Sandbox home;
    Store store{home.folders()};
    Settings before;
    for (const Preset preset : {Preset::letters, Preset::numpad, Preset::standard}) {
        const Settings after{.bindings = with_preset({}, preset)};
        save_settings(store, std::exchange(before, after), after);
        CHECK(load_settings(store, {}) == after);
        CHECK(store.take_notices().empty());
    }
}

TEST_CASE("a table keeps its ten best, and a tie goes to the older") {
    const Sandbox home;
    Store store{home.folders()};
    const RecordTable table{"points", Best::highest};
    for (int value = 1; value <= 12; ++value) {
        CHECK(add_record(store, table, {"A", value}) == 1);
    }
    CHECK(add_record(store, table, {"B", 3}) == std::nullopt);
    CHECK(add_record(store, table, {"B", 12}) == 2);
    rename_record(store, table, {"B", 12}, "../Ё");
    CHECK(load_records(store, table).size() == 10);
    CHECK(load_records(store, table)[1] == Record{"../Ё", 12});
}

#ifndef _WIN32
TEST_CASE(
    "the folders that the store makes are private, and those that were there stay as they are") {
    using std::filesystem::perms;
    const Sandbox home;
    permissions(home.root(), perms::owner_all | perms::group_read);
    Store store{home.folders()};
    store.write(store.folders().user_tracks() / "a.json", "{}");
    save_settings(store, {}, {.muted = true});
    for (const auto* folder : {"config", "config/rally86", "data", "data/rally86/tracks"}) {
        CHECK(status(home / folder).permissions() == perms::owner_all);
    }
    CHECK(status(home.root()).permissions() == (perms::owner_all | perms::group_read));
}
#endif

TEST_CASE("a folder that cannot be written gives a notice") {
    const Sandbox home;
    home.write("data", "a file where the folder should be");
    Store store{home.folders()};
    CHECK_FALSE(store.update(store.folders().data / "a.json", [](Json& /*document*/) {}));
    CHECK(store.take_notices().front().text() == "disk.cannot_save");
}

TEST_CASE("a file of another format is not held to the number of the stored data's") {
    const Sandbox home;
    Store store{home.folders()};
    const Path path = home.write("ghost.json", R"({"format": 99})");
    int format = 0;
    const auto use = [&](const Json& document) { format = document.at("format").get<int>(); };
    store.read_other_format(path, use);
    CHECK(format == 99);
    CHECK(store.take_notices().empty());
    store.read(path, use);
    CHECK(store.take_notices().at(0).text() == "store.newer");
}

} // namespace rally86
