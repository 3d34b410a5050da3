#include "games/racing/view/race_sounds.hpp"
#include "screen/livery.hpp"
#include "support/display.hpp"
#include "support/pilot.hpp"

#include <set>

namespace rally86 {

TEST_CASE("a boost and a crash each sound once, in the voice of their car") {
    Session session;
    open_race(
        session,
        {.setup = {.game = Game::track, .revision = Revision::first, .track = track_of(oval)}});
    session.wait_for_countdown();
    session.heard();
    const auto heard_after = [&](Key key) {
        session.press(key);
        session.wait(ticks_per_second);
        return session.heard();
    };
    CHECK(heard_after(Key::space) == std::vector{Sound{Cue::boost, Voice::low}});
    CHECK(heard_after(Key::enter) == std::vector{Sound{Cue::boost, Voice::high}});
    CHECK(heard_after(Key::d) == std::vector{Sound{Cue::crash, Voice::low}});
    CHECK(heard_after(Key::left) == std::vector{Sound{Cue::crash, Voice::high}});
    CHECK(heard_after(Key::s).empty());
}

TEST_CASE("each item is heard when it is used, and seen both in sprites and in cells") {
    Session session;
    RaceSetup setup = on_first_circuit(9, 4);
    setup.rules = Rules::party;
    open_race(session,
              {.setup = setup, .entrants = {{Level::one, Level::four, Level::seven, Level::nine}}});
    std::set<Cue> cues;
    std::set<std::string> seen;
    Theme& theme = session.context().settings.theme;
    while (!session.shows("Again")) {
        session.wait(2 * turn_ticks(setup.speed));
        for (const Sound sound : session.heard()) {
            cues.insert(sound.cue);
        }
        const Canvas& canvas = session.canvas();
        for (const char* name : {"crate", "oil", "bubble", "rocket_e", "truck_e", "icon_tow"}) {
            seen.insert(sprite_showing(canvas, bitmap_named(name)) ? name : "");
        }
        theme = theme_called("contrast");
        const std::string text = session.screen();
        for (const char* glyph : {"⍰", "≈", "(", "!", "⚓"}) {
            seen.insert(mentions(text, glyph) ? glyph : "");
        }
        theme = default_theme();
    }
    for (const Cue cue : {Cue::crate, Cue::oil, Cue::shield, Cue::boost, Cue::rocket, Cue::alarm,
                          Cue::blast, Cue::tow, Cue::graze}) {
        CHECK_MESSAGE(cues.contains(cue), name_of(cue));
    }
    seen.erase("");
    CHECK(seen.size() == 11);
}

TEST_CASE("each kind of feature has its sound") {
    Session session;
    const TrackDraft lane = draft_of("$~__ !   =XXXX AXA  Ж", Game::rally);
    open_race(session, {.setup = {.track = admit_track(lane, LapRule::full_circuit).track}});
    session.wait_for_countdown();
    session.heard();
    session.send({KeySignal{Key::d, true}});
    session.wait(11 * turn_ticks(default_speed));
    std::vector<Cue> cues;
    for (const Sound sound : session.heard()) {
        if (sound.cue >= Cue::mud) {
            cues.push_back(sound.cue);
        }
    }
    CHECK(cues == std::vector{Cue::mud, Cue::ice, Cue::dash, Cue::jump, Cue::tunnel});
}

TEST_CASE("a stretch of mud is heard once, and only a rival's routine sounds are left out") {
    Session session;
    const TrackDraft lane = draft_of("$~~~~~~X Ж", Game::rally);
    Race race{{.track = admit_track(lane, LapRule::full_circuit).track}};
    const RaceSounds own{session.context(), {{true, false}}};
    const RaceSounds rival{session.context(), {{false, true}}};
    while (race.turns() < 8) {
        const CarTurn car_turn = race.play(input(race.due() == CarId::first ? "RF" : ""));
        for (const RaceSounds& sounds : {own, rival}) {
            sounds.play_driving(car_turn);
            sounds.play_arrival(car_turn, race);
        }
    }
    const Sound boost{Cue::boost, Voice::low};
    CHECK(session.heard() == std::vector{boost, Sound{Cue::mud, Voice::low}, boost});
}

TEST_CASE("an engine follows what its car does, and is panned by its place") {
    Session session;
    const std::string lane = "$ ~ =XXXX" + std::string(60, ' ') + "Ж";
    open_race(
        session,
        {.setup = {.track = admit_track(draft_of(lane, Game::rally), LapRule::full_circuit).track},
         .entrants = {{Seat::first, Level::one}}});
    const auto engine = [&session](Voice voice) {
        return sure(session.app().soundscape().engines[voice]);
    };
    CHECK(engine(Voice::low).pan < -80);
    CHECK(engine(Voice::high).pan > 80);
    CHECK_FALSE(engine(Voice::low).is_rival);
    CHECK(engine(Voice::high).is_rival);
    CHECK_FALSE(session.app().soundscape().engines[Voice::top]);

    session.wait_for_countdown();
    session.send({KeySignal{Key::d, true}});
    std::vector loads{EngineLoad::standing};
    for (Ticks tick = 0; tick < 9 * turn_ticks(default_speed); ++tick) {
        session.send({KeySignal{Key::space, tick > 7 * turn_ticks(default_speed)}});
        loads.push_back(engine(Voice::low).load);
    }
    loads.erase(std::ranges::unique(loads).begin(), loads.end());
    using enum EngineLoad;
    CHECK(loads == std::vector{standing, driving, in_mud, driving, in_the_air, driving, boosting});
}

TEST_CASE("a race has its scenery's tune, which quickens for the last lap") {
    Session session;
    const auto heard = [&session] { return session.app().soundscape(); };
    open_race(session, {.setup = on_first_circuit(2, 2), .entrants = {{Level::nine, Level::one}}});
    session.wait(3 * ticks_per_second);
    CHECK(heard().tune == Tune::meadow);
    CHECK_FALSE(heard().is_hurried);
    session.wait_for("LAST LAP");
    CHECK(heard().is_hurried);
    session.wait_for("Again");
    CHECK(heard() == Soundscape{.tune = Tune::meadow, .music_volume = 5, .effects_volume = 8});

    std::set<Tune> tunes;
    for (const Scenery scenery : all_of<Scenery>()) {
        tunes.insert(tune_of(scenery));
    }
    CHECK(tunes.size() == 6);
}

TEST_CASE("a pause, a lost focus and mute quiet a race, and the 1988 theme has only its beeps") {
    Session session;
    const auto heard = [&session] { return session.app().soundscape(); };
    session.send({FocusSignal{false}});
    CHECK(heard().is_paused);
    session.send({FocusSignal{true}});
    open_race(session, {});
    session.wait(3 * ticks_per_second);
    CHECK_FALSE(heard().is_paused);
    session.press(Key::escape);
    CHECK(heard().is_paused);
    session.press(Key::escape);
    CHECK_FALSE(heard().is_paused);
    session.press(Key::m);
    CHECK(heard().music_volume + heard().effects_volume == 0);
    session.context().settings.theme = theme_called("1988");
    CHECK(heard() == Soundscape{});
}

} // namespace rally86
