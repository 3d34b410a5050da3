#include "files/formats/replay_file.hpp"
#include "games/racing/play/ghost.hpp"
#include "games/racing/series/house_line.hpp"
#include "games/racing/series/packs.hpp"
#include "games/racing/storage/archive.hpp"
#include "games/racing/storage/race_records.hpp"
#include "games/racing/storage/saved_series.hpp"
#include "support/pilot.hpp"

namespace rally86 {

TEST_CASE("house rules are set behind one row, shown, remembered, and closed to classic rules") {
    Session session;
    session.open("rally");
    CHECK_SHOWS(session, "House rules off");
    session.choose("House rules");
    CHECK_FALSE(session.shows("In the crates"));
    session.choose("Stall", Key::left);
    session.choose("Boost");
    session.choose("Done");
    CHECK_SHOWS(session, "House rules: 8-turn stall; no boost");

    session.restart();
    session.open("rally");
    session.choose("House rules");
    session.choose("Boost");
    session.press(Key::escape);
    session.restart();
    session.open("rally");
    CHECK_SHOWS(session, "House rules: 8-turn stall");
    CHECK_FALSE(session.shows("no boost"));

    session.choose("Rules", Key::right);
    CHECK_SHOWS(session, "House rules —");
    CHECK_FALSE(session.shows("8-turn"));
    session.press(Key::left);
    session.choose("House rules");
    session.choose("Back to the usual rules");
    session.press(Key::escape);
    CHECK_SHOWS(session, "House rules off");
}

TEST_CASE("the menu never leaves the crates empty") {
    Session session;
    session.open("party");
    session.choose("House rules");
    for (const std::string name : {"oil", "shield", "rocket", "tow", "boost"}) {
        session.choose("In the crates: " + name);
    }
    CHECK_SHOWS(session, "at least one item");
    CHECK_SHOWS(session, "House rules: crates of boost");
    session.choose("Boost");
    CHECK_SHOWS(session, "In the crates: boost —");
    CHECK_SHOWS(session, "In the crates: oil on");
}

TEST_CASE("a saved cup goes on under the house rules that it began with") {
    Session session;
    Series cup = series_for(nullptr, {.setup = {.house = {.stall = 4}}});
    cup.save_in({});
    cup = after_races(cup, {{1, 2}}, session.context());
    save_series(cup, session.context().store);
    session.open("cup");
    CHECK_SHOWS(session, "House rules: 4-turn stall");
    session.press(Key::down);
    CHECK_FALSE(session.shows("4-turn stall"));
    session.choose("Continue: race 2");
    CHECK_SHOWS(session, "House rules: 4-turn stall");
}

TEST_CASE("a pack's house rules show on its card and before each race that has them") {
    Session session;
    own_pack(session, "tour", R"({"laps": 1, "rules": "party", "rivals": [1], "house": {"stall": 2},
        "races": ["Oval", {"track": "Oval", "house": {"items": ["oil", "tow"]}}]})");
    open_own_pack(session);
    CHECK_SHOWS(session, "House rules: 2-turn stall");
    CHECK_SHOWS(session, "2 Oval Party*");
    session.choose("Start");
    CHECK_SHOWS(session, "House rules: 2-turn stall");
    drive_on_screen(session);
    session.press(Key::enter);
    CHECK_SHOWS(session, "House rules: crates of oil, tow");
}

TEST_CASE("a race without a boost offers none in its top row, its hints or its help") {
    const auto offers_boost = [](Session& session) {
        return session.shows("▮") || session.shows("▯") || session.shows(" boost ") ||
               session.shows("boosts") || session.shows("boost doubles");
    };
    for (const bool boost : {true, false}) {
        for (const RaceMode mode : {RaceMode::usual, RaceMode::knockout}) {
            Session session;
            RaceSetup setup = on_first_circuit(2, 2);
            setup.mode = mode;
            setup.house.boost = boost;
            open_race(session, {.setup = setup});
            CHECK(mentions(session.top_row(), "▮") == boost);
            session.wait_for_countdown();
            session.wait(1);
            CHECK(offers_boost(session) == boost);
            session.press(Key::f1);
            CHECK(session.shows("boosts with") == boost);
            CHECK((session.shows("boost doubles") || session.shows("Use the boost")) == boost);
        }
        Session session;
        open_race(session,
                  {.setup = {.rules = Rules::party,
                             .house = {.boost = boost, .items = sure(items_named("oil tow"))}}});
        CHECK(mentions(session.top_row(), "▯") == boost);
        session.press(Key::f1);
        CHECK(session.shows("A boost doubles") == boost);
        CHECK_SHOWS(session, "A tow pulls");
        CHECK_FALSE(session.shows("A rocket follows"));
    }
}

TEST_CASE("the longest house rules fit their line and every help page, in both languages") {
    for (const Language& language : built_in_languages()) {
        for (const HouseRules& house :
             {HouseRules{30, false, sure(items_named("oil rocket tow"))},
              HouseRules{30, true, sure(items_named("oil boost rocket tow"))}}) {
            for (const ModeInfo& mode : all_modes()) {
                Session session{language};
                CHECK_FALSE(mentions(house_line(house, session.context()), "…"));
                open_race(session, {.setup = {.game = mode.kind.game,
                                              .mode = mode.kind.mode,
                                              .rules = Rules::party,
                                              .track = shipped(mode.kind.game).front(),
                                              .house = house}});
                session.press(Key::f1);
                CHECK_SHOWS(session, house_line(house, session.context()));
            }
        }
    }
}

TEST_CASE("a race under house rules sets no record, ghost or medal") {
    CHECK(record_table({}));
    CHECK_FALSE(record_table({.house = {.stall = 8}}));

    RaceSetup setup = on_first_circuit(1, 2);
    setup.house.stall = 1;
    const Match alone = match_against(computer_race(setup));
    CHECK(alone.setup.house == setup.house);
    Session session;
    open_race(session, alone);
    drive_on_screen(session);
    Store& store = session.context().store;
    CHECK(load_replay(stored_replays(store).at(0).path).setup.house == setup.house);
    CHECK_FALSE(session.shows(session.text("medal.gold")));
    CHECK_FALSE(load_ghost(store, alone.setup));
    CHECK_FALSE(best_medal(store, setup.track));
}

} // namespace rally86
