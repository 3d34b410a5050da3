// tests/data/stored/1 holds a player's folders as the game writes them in format 1.

#include "files/formats/author_run.hpp"
#include "files/formats/replay_file.hpp"
#include "files/store/gamepad_mappings.hpp"
#include "files/store/window_place.hpp"
#include "games/editor/model/document.hpp"
#include "games/racing/series/choices.hpp"
#include "games/racing/series/packs.hpp"
#include "games/racing/storage/archive.hpp"
#include "games/racing/storage/race_records.hpp"
#include "games/racing/storage/tally.hpp"
#include "games/racing/storage/unfinished.hpp"
#include "games/racing/storage/winnings.hpp"
#include "games/snake/snake_options.hpp"
#include "race/session/replaying.hpp"
#include "screen/drop_ins/theme_file.hpp"
#include "screen/settings.hpp"
#include "support/learner.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"
#include "support/session.hpp"
#include "support/valves.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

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

TEST_CASE("the first release's time trial has its medal, by its record or by its ghost alone") {
    for (const char* lost : {"records.json", "saves/ghosts"}) {
        Session session;
        std::filesystem::copy(in_checkout("tests/data/stored/1/data"), session.sandbox() / "data",
                              std::filesystem::copy_options::recursive);
        std::filesystem::remove_all(session.sandbox().folders().data / lost);
        session.open("trophies");
        CHECK_SHOWS(session, "Silver 1:03.30");
        CHECK_SHOWS(session, "Gold medals: 0 of 20");
        session.press({Key::enter, Key::down, Key::enter});
        session.wait(20);
        CHECK_SHOWS(session, "Oval ●");
    }
}

TEST_CASE("the trophy room shows all that is stored, in both languages") {
    for (const Language& language : built_in_languages()) {
        Session session{language};
        std::filesystem::copy(in_checkout("tests/data/stored/1/data"), session.sandbox() / "data",
                              std::filesystem::copy_options::recursive);
        session.open("trophies");
        const Context& context = session.context();
        CHECK_SHOWS(session, context.text("trophies.rivals", 3, 9));
        CHECK_SHOWS(session, context.text("trophies.others", 1, 2));
        CHECK_SHOWS(session, context.text("rival.7") + " 5 : 3 Аня");
        CHECK_SHOWS(session, context.text("best.snake", 31));
        CHECK_SHOWS(session, context.text("best.chunks", 1204));
        CHECK_SHOWS(session, context.text("best.valves", "0:20.00"));
    }
}

TEST_CASE_FIXTURE(StoredFormat1, "stored trophies and saved series open whole") {
    Context context{.store = store,
                    .tracks = TrackLibrary{home.folders()},
                    .settings = {},
                    .random = Random{1}};
    CHECK(
        load_winnings(store, context.tracks) ==
        Winnings{{{{true, "first wheels"}, {Medal::gold, 0}}, {{false, "тур"}, {Medal::bronze, 3}}},
                 {Level::one, Level::two, Level::five},
                 2});
    const FittingSave cup =
        sure(unfinished_series(Event::cup, nullptr, Venue::home, context).fitting);
    CHECK(cup.choices.seats[Seat::second].player == Player::normal);
    CHECK(cup.choices.speed == 7);
    CHECK(cup.choices.cup == CupPlan::of(5, {{Game::rally}, {Game::track}}));
    CHECK(cup.progress.restarts == 1);
    const auto finishes_of = [&](const Progress& progress) {
        std::string text;
        for (const auto& [competitor, result] : progress.legs.at(0).finishes) {
            text +=
                fmt::format("{} {}, ", progress.roster.name_of(competitor, context), result.score);
        }
        return text;
    };
    CHECK(finishes_of(cup.progress) == "Hare 11, Аня 9, ");
    const FittingSave pack =
        sure(unfinished_series(Event::championship, career_packs(context).at(1).get(), Venue::home,
                               context)
                 .fitting);
    CHECK(pack.choices.seats[Seat::second].player == Player::nobody);
    CHECK(pack.progress.legs.at(0).title == "Fork");
    CHECK(finishes_of(pack.progress) == "Fox 2, Player 1 2, Goat 2, Badger 1, ");
    CHECK(context.store.take_notices().empty());
    CHECK(store.take_notices().empty());
}

TEST_CASE("a save and a tally of format 2 open whole, with their tie") {
    Session session;
    std::filesystem::copy(in_checkout("tests/data/stored/3"), session.sandbox().root(),
                          std::filesystem::copy_options::recursive);
    session.open("trophies");
    CHECK_SHOWS(session, "Falcon 1 : 0 Player 1");
    CHECK_SHOWS(session, "Falcon 1 : 0 Player 2");
    session.restart();
    open_own_pack(session);
    session.choose("Continue: race 2");
    session.wait_for("1 Standings");
    session.press(Key::enter);
    for (const char* row :
         {"1 @ Falcon 20", "2 $ Player 1 12", "2 Ж Player 2 12", "started again: 1"}) {
        CHECK_SHOWS(session, row);
    }
}

TEST_CASE_FIXTURE(StoredFormat1, "a stored pack, author's run, language and theme open whole") {
    TrackLibrary library{home.folders()};
    library.refresh();
    const Pack pack = pack_of(*find_pack("tour", library), library, russian());
    CHECK(codes_of(pack.problems) == "");
    CHECK(pack.title == "Большой тур");
    CHECK(pack.races.at(0).rivals == std::vector<Rival>{Level::three, Level::four, Level::five});
    CHECK(pack.races.at(1).title == "Овал");
    CHECK(outcome_of(sure(author_run_of(pack.races.at(0).track))).elapsed() == 1152);
    DropIns drop_ins;
    drop_ins.refresh(home.folders());
    CHECK(translate(Message{"count.laps", 3}, sure(drop_ins.language_named("pl"))) ==
          "3 okrążenia");
    CHECK(sure(drop_ins.theme_named("paper")).palette[Colour::background] ==
          Rgba{0xF4, 0xEF, 0xE2});
    CHECK(check_contrast(sure(drop_ins.theme_named("paper"))).empty());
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
    const Tally score =
        sure(add_to_tallies(match, {{CarId::first, 1}, {CarId::second, 2}}, context));
    CHECK(fmt::format("{} {}:{} {}", score[0].name, score[0].wins, score[1].wins, score[1].name) ==
          "Hare 5:4 Аня");
}

} // namespace rally86
