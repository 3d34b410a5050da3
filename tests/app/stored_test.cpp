// tests/data/stored/1 holds a player's folders as the game writes them in format 1.

#include "files/gamepad_mappings.hpp"
#include "files/replay_file.hpp"
#include "files/window_place.hpp"
#include "games/editor/document.hpp"
#include "games/racing/replays/archive.hpp"
#include "games/racing/series/tally.hpp"
#include "games/racing/setup/choices.hpp"
#include "games/snake/snake_options.hpp"
#include "games/valves/valves_save.hpp"
#include "race/replaying.hpp"
#include "screen/settings.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>

namespace rally86 {

namespace {

struct StoredFormat1 {
    StoredFormat1() {
        std::filesystem::copy(in_checkout("tests/data/stored/1"), home.root(),
                              std::filesystem::copy_options::recursive);
    }

    Sandbox home;
    Store store{home.folders()};
};

} // namespace

TEST_CASE_FIXTURE(StoredFormat1, "stored settings open whole") {
    Settings expected{.language = russian(),
                      .theme = theme_called("amber"),
                      .fullscreen = true,
                      .effects = false,
                      .scanlines = true,
                      .glow = true,
                      .muted = true,
                      .music_volume = 2,
                      .effects_volume = 9,
                      .bindings = with_preset({}, Preset::letters),
                      .keep_going = true,
                      .diagonal_time = 6,
                      .dead_zone = 45,
                      .names = {{"Ёж", "Fox"}}};
    bind(expected.bindings, {Seat::second, Control::up, Slot::button}, Key::button0 + 3);
    CHECK(load_settings(store, {}) == expected);
    CHECK(store.take_notices().empty());
}

TEST_CASE_FIXTURE(StoredFormat1, "stored set-ups open whole") {
    CHECK(load_choices(store, Event::track) ==
          Choices{.seats = {{{{Player::easy},
                              {.player = Player::human, .head_start = 2},
                              {Player::nobody},
                              {Player::nobody}}}},
                  .map = {.kind = MapChoice::Kind::generated, .seed = 77},
                  .speed = 8,
                  .rules = Rules::classic,
                  .goal = 4});
    CHECK(load_choices(store, Event::rally) ==
          Choices{.map = {MapChoice::Kind::file, to_path("tracks/двор.json")}});
    CHECK(load_snake_options(store) ==
          SnakeOptions{SnakePlayers::two, SnakeField::full, SnakeSteering::two_buttons, 6});
    CHECK(store.take_notices().empty());
}

TEST_CASE_FIXTURE(StoredFormat1, "stored replays play out as they did") {
    const std::vector<StoredReplay> replays = stored_replays(store);
    REQUIRE(replays.size() == 2);
    CHECK(trace_of(load_replay(replays[0].path)).ends_with("633 36 2 0 5 34 5 0 0\nwinner $\n"));
    CHECK(replays[1].kept);
    const Replay kept = load_replay(replays[1].path);
    CHECK(kept.names == PerCar<std::string>{{"Ёж", "Fox"}});
    CHECK(kept.setup.speed == 7);
    CHECK(mentions(trace_of(kept), "98 61 2 0 1 70 1 0 3\nwinner Ж\n"));
}

TEST_CASE_FIXTURE(StoredFormat1, "a stored ghost and stored records still belong to their games") {
    using Records = std::vector<Record>;
    const RaceSetup trial = load_replay(stored_replays(store).at(0).path).setup;
    CHECK(outcome_of(sure(load_ghost(store, trial))).elapsed() == 7596);
    CHECK(load_records(store, sure(record_table(trial))) == Records{{"Ёж", 7596}});
    CHECK(load_records(store, SnakeOptions{}.table()) == Records{{"Fox", 31}});
    CHECK(load_records(store, {"chunks", Best::highest}) == Records{{"Ёж", 1204}});
    CHECK(load_records(store, valves_table(4)) == Records{{"Fox", 2400}});
    CHECK(store.take_notices().empty());
}

TEST_CASE_FIXTURE(StoredFormat1, "a stored game of Valves opens whole") {
    const SavedValves saved = sure(load_valves(store));
    CHECK(saved.position == ValvesPosition{parse_dos_save("4\nXYYY YXYY YYYY XXYY 12"), 3});
    CHECK(saved.game == ValvesGame{.id = 7, .par = 9, .time = 1500, .ranked = false});
    const ValvesTally tally = load_valves_tally(store, 4);
    CHECK(tally.played == 2);
    CHECK(tally.ranked == 1);
    CHECK(tally.ranked_time == 2400);
}

TEST_CASE_FIXTURE(StoredFormat1, "a stored track and a stored draft open whole") {
    TrackDraft saved = draft_of(oval);
    saved.name = "Двор";
    saved.author = "Ёж";
    saved.laps = 4;
    saved.labels = {{{8, 4}, "PITS"}};
    CHECK(load_track(home.folders().user_tracks() / "my-track.json").draft == saved);

    TrackDraft unsaved = oval_with({{{10, 1}, U'+'}});
    unsaved.name = "Unfinished";
    CHECK(Document::latest(store).draft == unsaved);
}

TEST_CASE_FIXTURE(StoredFormat1, "a stored window and a gamepad's set-up open whole") {
    CHECK(load_window_place(store) == Rect{-1200, 100, 800, 560});
    CHECK(load_own_mappings(store) ==
          std::vector<GamepadMapping>{{"03000000881900000100000000000000",
                                       "*,a:b2,b:b1,dpup:h0.1,start:b9,leftx:a0,lefty:a1,"}});
}

TEST_CASE_FIXTURE(StoredFormat1, "a tally of format 1 counts on") {
    Context context{.store = store,
                    .tracks = TrackLibrary{home.folders()},
                    .settings = {.names = {{"Аня"}}},
                    .random = Random{1}};
    const Match match{.entrants = {{Seat::first, Level::normal}}};
    CHECK(add_to_tally(match, CarId::first, context) == PerCar<int>{{4, 5}});
}

} // namespace rally86
