#include "screen/livery.hpp"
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

TEST_CASE("each item is heard when it is used, and a rocket is heard and seen coming") {
    Session session;
    RaceSetup setup = on_first_circuit(9, 4);
    setup.rules = Rules::party;
    open_race(session,
              {.setup = setup, .entrants = {{Level::one, Level::four, Level::seven, Level::nine}}});
    std::set<Cue> cues;
    std::u32string seen;
    while (!session.shows("Again")) {
        session.wait(2 * turn_ticks(setup.speed));
        for (const Sound sound : session.heard()) {
            cues.insert(sound.cue);
        }
        for (const char32_t glyph : {U'⍰', U'≈', U'(', U'!', U'⚓'}) {
            seen.append(!contains(seen, glyph) && session.find(glyph) ? 1 : 0, glyph);
        }
    }
    for (const Cue cue : {Cue::crate, Cue::oil, Cue::shield, Cue::boost, Cue::rocket, Cue::alarm,
                          Cue::blast, Cue::tow, Cue::graze}) {
        CHECK_MESSAGE(cues.contains(cue), name_of(cue));
    }
    CHECK(seen.size() == 5);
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

} // namespace rally86
