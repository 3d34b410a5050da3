#include "games/racing/series/choices.hpp"
#include "games/racing/series/packs.hpp"
#include "support/learner.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_CASE("a plain folder is a pack of its sound maps, in the order of their numbers") {
    Session session;
    for (const char* name : {"10-ten", "2-two", "last"}) {
        drop_oval(session, "tour/" + std::string{name} + ".json");
    }
    session.sandbox().write("data/rally86/tracks/tour/3.json", "{");
    const SharedPack pack = own_pack(session, "tour");
    CHECK(pack->title == "tour");
    CHECK(titles_in(*pack) == "2-two, 10-ten, last");
    CHECK(codes_of(pack->problems) == "map_left_out");
    CHECK(pack->usable());
    for (int number = 0; number < most_pack_races; ++number) {
        drop_oval(session, "tour/z" + std::to_string(number) + ".json");
    }
    CHECK(codes_of(own_pack(session, "tour")->problems) == "map_left_out too_many_maps");
}

TEST_CASE("a race names a file of its pack as any system spells it, or else a shipped map") {
    Session session;
    drop_oval(session, "tour/maps/Monza.json", "Monza");
    drop_oval(session, "tour/mine.json", "Snail");
    drop_oval(session, "other.json", "Other");
    CHECK(
        titles_in(*own_pack(
            session, "tour",
            R"({"races": ["maps\\MONZA.json", "./maps/monza", "monza.json", "snail", "Овал", "figure-eight", "metro"]})")) ==
        "Monza, Monza, Monza, Snail, Oval, Figure Eight, Metro");
    CHECK(own_pack(session, "tour")->races[3].map.file.filename() == "mine.json");
    const SharedPack broken =
        own_pack(session, "tour", R"({"races": ["../other.json", "Other", "oval.json",
        {"track": "Frozen Lake", "rules": "classic"}, {"track": "Metro", "laps": 2}, {"track": "Oval", "speed": 0}]})");
    CHECK(codes_of(broken->problems) ==
          "no_such_map no_such_map no_such_map not_in_classic laps_in_arena bad_value");
    for (int index = 0; index < count_of(broken->problems); ++index) {
        CHECK(item(broken->problems, index).race == index + 1);
    }
}

TEST_CASE(
    "the career is four sound packs of five or six races, from the first rival to the ninth") {
    Session session;
    const std::vector<SharedPack> career = career_packs(session.context());
    REQUIRE(career.size() == 4);
    std::set<Rival> rivals;
    for (const SharedPack& pack : career) {
        CHECK(codes_of(pack->problems) == "");
        CHECK(Range{5, 6}.contains(count_of(pack->races)));
        for (const PackRace& race : pack->races) {
            rivals.insert(race.rivals.begin(), race.rivals.end());
        }
    }
    CHECK(rivals.size() == 9);
    CHECK(career.front()->races.front().rivals == std::vector<Rival>{Level::one});
    CHECK(career.front()->races.front().coach);
    CHECK(career.back()->races.back().rivals.back() == Level::nine);
}

TEST_CASE("a newcomer wins a trophy within ten minutes, but not the last one" *
          doctest::test_suite("bulk")) {
    Session session;
    const std::vector<SharedPack> career = career_packs(session.context());
    for (int count = 0; count < 5; ++count) {
        const Attempt first = attempt_pack(career.front(), timing_after(0), session.context());
        CHECK(first.trophy);
        CHECK(first.ends.back() < 600 * ticks_per_second);
        CHECK(attempt_pack(career.back(), timing_after(60), session.context()).trophy !=
              Medal::gold);
    }
}

TEST_CASE("packs have headings in the picker, which the cursor passes over") {
    Session session;
    drop_oval(session, "tour/1.json", "First of the tour");
    drop_oval(session, "zed.json", "Loose");
    own_pack(session, "tour", R"({"name": "Grand Tour"})");
    session.open("track");
    session.choose("Map");
    for (const char* heading : {"─ Your maps ─", "─ Grand Tour ─", "─ The game's own ─"}) {
        CHECK_SHOWS(session, heading);
    }
    CHECK_FALSE(session.shows("pack.json"));
    session.press(Key::up);
    CHECK_SHOWS(session, "─ First of the tour ─");
    session.press(Key::up);
    CHECK_SHOWS(session, "─ Loose ─");
    session.press({Key::up, Key::down, Key::enter});
    CHECK_SHOWS(session, "◀ Loose ▶");
}

TEST_CASE("a moved folder keeps its chosen map, though another pack has a file of that name") {
    Session session;
    drop_oval(session, "a/1.json", "Wrong");
    const Path file = drop_oval(session, "b/1.json", "Right");
    save_choices(session.context().store, Event::track, {.map = {MapChoice::Kind::file, file}});
    const Path tracks = session.sandbox().folders().user_tracks();
    std::filesystem::create_directory(tracks / "old");
    std::filesystem::rename(tracks / "b", tracks / "old" / "b");
    session.open("track");
    CHECK_SHOWS(session, "Map Right");
}

TEST_CASE(
    "the list of packs follows its folder, and gives the reason for a broken pack or an archive") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        session.open("career");
        session.choose(session.text("setup.pack"));
        const auto drop = [&](const std::string& file, const std::string& text) {
            session.sandbox().write("data/rally86/tracks/" + file, text);
            session.wait(2 * ticks_per_second);
            session.press(Key::end);
        };
        drop("tour.7z", "7z");
        CHECK_SHOWS(session, session.text("problem.needs_unpacking").substr(0, 19));
        drop("tour.zip", "PK");
        CHECK_SHOWS(session, session.text("install.broken_zip"));
        drop("tour/pack.json", R"({"races": ["Oval", "Moon"]})");
        CHECK_FALSE(session.shows("tour.zip"));
        CHECK_FALSE(session.shows("tour.7z"));
        CHECK_SHOWS(session, session.context().text("place.race", 2, ""));
        session.press(Key::enter);
        CHECK_SHOWS(session, session.text("packs.title"));
        drop("tour/pack.json", R"({"name": "Mended", "races": ["Oval", "Metro"]})");
        session.press(Key::enter);
        CHECK_SHOWS(session, session.text("setup.pack") + " Mended");
        CHECK_SHOWS(session, session.text("setup.speed"));
    }
}

TEST_CASE("a pack's card shows its version, however long its author's name is") {
    Session session;
    own_pack(session, "tour", R"({"version": 1.10, "races": ["Oval"],
        "author": "The whole of the second form, and their teacher"})");
    open_own_pack(session);
    CHECK_SHOWS(session, "by The whole of the");
    CHECK_SHOWS(session, "…, version 1.10");
}

TEST_CASE("a pack's race has a mode and a goal, and a fault in either names the choices") {
    Session session;
    const auto pack_with = [&session](const std::string& race) {
        return own_pack(session, "tour", R"({"races": [{)" + race + "}]}");
    };
    const auto first_words = [&](const std::string& race) {
        return session.context().text(pack_with(race)->problems.at(0).in_full());
    };
    CHECK(pack_with(R"("track": "Oval", "mode": "knockout")")->races.at(0).goal == 5);
    CHECK(pack_with(R"("track": "Metro", "mode": "keepaway", "goal": 9)")->races.at(0).goal == 9);
    CHECK(pack_with(R"("track": "Oval", "goal": 7)")->races.at(0).goal == 7);
    CHECK(mentions(first_words(R"("track": "Oval", "mode": "tag")"), R"("knockout", "keepaway")"));
    CHECK(first_words(R"("track": "Oval", "mode": "keepaway")").ends_with("usual, knockout"));
    CHECK(mentions(first_words(R"("track": "Oval", "mode": "knockout", "rules": "classic")"),
                   "modern or party"));
    CHECK(first_words(R"("track": "Oval", "mode": "knockout", "laps": 2)")
              .ends_with(R"(Use "goal".)"));

    const Match classic{.setup = {.rules = Rules::classic}};
    const RaceSetup setup = series_for(pack_with(R"("track": "Oval", "mode": "knockout")"), classic)
                                .next(session.context())
                                .match()
                                .setup;
    CHECK(setup.mode == RaceMode::knockout);
    CHECK(setup.rules == Rules::modern);
}

} // namespace rally86
