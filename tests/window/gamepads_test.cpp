#include "files/saving.hpp"
#include "files/store/gamepad_mappings.hpp"
#include "support/x11_screen.hpp"
#include "window/watching.hpp"

#include <fmt/format.h>

#include <fstream>

namespace rally86 {

namespace {

/// How one kind of gamepad is wired: each control as "button N", "hat N" or "axis N", and its
/// value.
struct Wiring {
    struct Control {
        std::string_view kind;
        int number;
        int value = 1;
        int rest = 0;
    };

    int vendor;
    std::string_view mapping;
    std::string_view confirm_hint;
    Control bottom, right, start, trigger, up, left;
};

constexpr Wiring like_xbox{0x1988,
                           "a:b0,b:b1,x:b2,y:b3,start:b7,righttrigger:a5,dpup:h0.1,dpright:h0.2,"
                           "dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1,",
                           "A choose",
                           {"button", 0},
                           {"button", 1},
                           {"button", 7},
                           {"axis", 5, 32767, -32768},
                           {"hat", 0, 1},
                           {"hat", 0, 8}};
/// As Windows has it: the bottom button is number 1, and a trigger has the number of an Xbox's
/// Start.
constexpr Wiring like_playstation{0x054C,
                                  "a:b1,b:b2,x:b0,y:b3,start:b9,righttrigger:b7,leftx:a2,lefty:a3,",
                                  "Cross choose",
                                  {"button", 1},
                                  {"button", 2},
                                  {"button", 9},
                                  {"button", 7},
                                  {"axis", 3, -32768},
                                  {"axis", 2, -32768}};
constexpr Wiring with_dpad_of_buttons{
    0x057E,
    "a:b3,b:b4,x:b5,y:b6,start:b12,righttrigger:b10,dpup:b16,dpdown:b17,dpleft:b18,dpright:b19,",
    "B choose",
    {"button", 3},
    {"button", 4},
    {"button", 12},
    {"button", 10},
    {"button", 16},
    {"button", 18}};

/// The real game, with the virtual gamepads of fake_gamepads.cpp.
class GameWithPads {
public:
    GameWithPads(const Desktop& desktop, std::vector<std::string> arguments)
        : orders_(desktop.sandbox().write("gamepads", "")),
          game_(desktop.start_game(std::move(arguments),
                                   {{"LD_PRELOAD", RALLY86_FAKE_GAMEPADS},
                                    {"FAKE_GAMEPADS", orders_},
                                    {"ASAN_OPTIONS", "verify_asan_link_order=0"}})) {}

    Process& process() { return *game_; }

    void plug(int gamepad, const Wiring& wiring) {
        order("plug {} {} 0 {}", gamepad, wiring.vendor, wiring.mapping);
    }
    void plug_unknown(int gamepad, int axes_at = 0) {
        order("plug {} {} {}", gamepad, like_xbox.vendor, axes_at);
    }
    void unplug(int gamepad) { order("unplug {}", gamepad); }
    void hold(int gamepad, Wiring::Control control) {
        order("{} {} {} {}", control.kind, gamepad, control.number, control.value);
    }
    void release(int gamepad, Wiring::Control control) {
        order("{} {} {} {}", control.kind, gamepad, control.number, control.rest);
    }
    void tap(int gamepad, Wiring::Control control) {
        hold(gamepad, control);
        release(gamepad, control);
    }

private:
    /// Gives an order, and waits until the game has seen its effect.
    template <typename... Arguments>
    void order(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
        const auto done = [this] { return game_->output().rfind("done"); };
        const std::size_t before = done();
        std::ofstream{orders_, std::ios::app}
            << fmt::format(pattern, std::forward<Arguments>(arguments)...) + '\n';
        wait_until([&] { return done() != before; });
    }

    Path orders_;
    std::unique_ptr<Process> game_;
};

std::vector<std::string> slow_race(const Path& record) {
    return {"play", "rally", "--seed", "2", "--speed", "3", "--record", record};
}

} // namespace

TEST_SUITE_BEGIN("window");

TEST_CASE("three unlike gamepads steer, boost, rumble, pause, confirm and go back by position") {
    for (const Wiring& wiring : {like_xbox, like_playstation, with_dpad_of_buttons}) {
        CAPTURE(wiring.mapping);
        const Desktop desktop;
        const Path record = desktop.sandbox() / "race.json";
        GameWithPads game{desktop, slow_race(record)};
        game.plug(0, wiring);
        race_on(desktop);
        game.hold(0, wiring.up);
        game.hold(0, wiring.trigger);
        race_on(desktop);
        wait_until([&] { return mentions(game.process().output(), "rumble 0"); }); // At the wall.
        game.release(0, wiring.up);
        game.release(0, wiring.trigger);

        game.tap(0, wiring.start);
        desktop.wait_for(wiring.confirm_hint);
        game.tap(0, wiring.up);
        game.tap(0, wiring.bottom); // "Leave the race".
        desktop.wait_for("Track editor");
        game.tap(0, wiring.right);
        desktop.wait_for("Leave the game?");
        const Replay replay = recording_of(game.process(), record);
        CHECK(has_turn(replay, "UF", ""));
    }
}

TEST_CASE("four gamepads join a Party from the title, and start its first race") {
    const Desktop desktop;
    GameWithPads game{desktop, {}};
    const Wiring::Control down{"hat", 0, 4};
    for (const int gamepad : {0, 1, 2, 3}) {
        game.plug(gamepad, like_xbox);
    }
    for (const Wiring::Control control : {down, down, like_xbox.bottom}) {
        game.tap(0, control);
    }
    for (const int guest : {1, 2, 3}) {
        game.tap(guest, like_xbox.bottom);
    }
    desktop.wait_for("gamepad 4");
    game.tap(3, like_xbox.start);
    desktop.wait_for("P4 1st  0/11");

    CHECK(game.process().stop(SIGTERM).errors == "");
}

TEST_CASE("two gamepads take seats as they are pressed, and one comes back after being unplugged") {
    const Desktop desktop;
    const Path record = desktop.sandbox() / "race.json";
    GameWithPads game{desktop, slow_race(record)};
    game.plug(0, like_playstation);
    game.plug(1, with_dpad_of_buttons);
    game.hold(1, with_dpad_of_buttons.up);
    game.hold(0, like_playstation.left);
    game.hold(0, like_playstation.up);
    race_on(desktop);
    race_on(desktop);

    game.release(1, with_dpad_of_buttons.up);
    game.unplug(0);
    desktop.wait_for("Paused");
    game.plug(0, like_playstation);
    game.tap(0, like_playstation.bottom); // "Continue".
    game.hold(1, with_dpad_of_buttons.left);
    game.hold(0, like_playstation.up);
    race_on(desktop);

    const Replay replay = recording_of(game.process(), record);
    CHECK(has_turn(replay, "U", "LU"));
    CHECK(has_turn(replay, "L", "U"));
}

TEST_CASE("a gamepad keeps the screen saver off, and a device with stuck axes does nothing") {
    const Desktop desktop;
    const Path record = desktop.sandbox() / "race.json";
    GameWithPads game{desktop, slow_race(record)};
    game.plug_unknown(0, -32768);
    game.plug(1, like_xbox);
    race_on(desktop);
    race_on(desktop);
    const auto idle = idle_time(desktop.display());
    CHECK(idle >= std::chrono::seconds{2});

    game.hold(1, like_xbox.up);
    wait_until([&] { return idle_time(desktop.display()) < idle; });
    race_on(desktop);
    const Replay replay = recording_of(game.process(), record);
    CHECK(has_turn(replay, "U", ""));
    CHECK_FALSE(has_turn(replay, "LU", ""));
}

TEST_CASE("a gamepad that SDL does not know is set up once, or named in a gamecontrollerdb.txt") {
    const Desktop desktop;
    const auto confirms_with = [&](int button) {
        GameWithPads game{desktop, {"--mute"}};
        game.plug_unknown(0);
        game.tap(0, {"button", button});
        desktop.wait_for("Driver of");
    };
    {
        GameWithPads game{desktop, {"--mute"}};
        game.plug_unknown(0);
        game.tap(0, {"button", 0});
        desktop.wait_for("Press the bottom button");
        for (int number = 19; number > 5; --number) {
            game.tap(0, {"button", number});
        }
        desktop.wait_for("The gamepad is set up");
        game.tap(0, {"button", 19});
        desktop.wait_for("(20) choose");
    }
    confirms_with(19);

    Store store{desktop.sandbox().folders()};
    const std::string guid = load_own_mappings(store).at(0).guid;
    REQUIRE(remove(store.folders().config / "gamepads.json"));
    write_file(store.folders().config / "gamecontrollerdb.txt",
               guid + ",Mine,a:b7,platform:Linux,\r\n");
    confirms_with(7);
}

TEST_SUITE_END();

} // namespace rally86
