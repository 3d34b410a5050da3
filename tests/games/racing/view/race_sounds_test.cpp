#include "screen/livery.hpp"
#include "support/pilot.hpp"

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

} // namespace rally86
