#include "app/catalog.hpp"
#include "files/json.hpp"
#include "support/monkey.hpp"
#include "support/session.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

namespace {

void play_at_random(Session& session, Ticks ticks) {
    constexpr Ticks visit = 2500;
    Random random{1988};
    Canvas canvas;
    for (Ticks tick = 0; tick < ticks; ++tick) {
        // Each visit begins in another game, so that none goes untried for being hard to reach.
        if (tick % visit == 0 || !session.app().running()) {
            random.chance(50) ? session.restart() : session.kill_and_restart();
            const CatalogEntry* entry = nullptr;
            while (entry == nullptr || entry->open == nullptr ||
                   !entry->is_offered(session.context())) {
                entry = &item(catalog(), random.below(count_of(catalog())));
            }
            session.context().open(entry->open(session.context(), {}));
        }
        // The second half of a visit is calmer, so that countdowns run out and races go on.
        session.send(tick % visit < visit / 2 || random.chance(10) ? random_signals(random)
                                                                   : Signals{});
        session.heard();
        if (tick % 8 == 0) {
            session.app().draw(canvas);
            REQUIRE_MESSAGE(canvas.cut_off().empty(), canvas.cut_off(), "\n", canvas.text());
        }
    }
    session.restart();
    for (const auto& file :
         std::filesystem::recursive_directory_iterator{session.sandbox().root()}) {
        CHECK(file.path().extension() != ".damaged");
        if (file.path().extension() == ".json") {
            CHECK(parse_json(contents_of(file.path())).contains("format"));
        }
    }
}

} // namespace

TEST_CASE("random input for 60,000 ticks breaks nothing") {
    Session session;
    play_at_random(session, 60'000);
}

TEST_CASE("random input breaks nothing where there is a file exchange and no network") {
    Session session;
    session.move_to_browser();
    play_at_random(session, 30'000);
}

TEST_CASE("random input for a million ticks breaks nothing" * doctest::skip()) {
    Session session;
    play_at_random(session, 1'000'000);
}

} // namespace rally86
