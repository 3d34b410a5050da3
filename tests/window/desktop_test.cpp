#include "files/replay_file.hpp"
#include "support/desktop.hpp"
#include "support/maps.hpp"
#include "support/x11_screen.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_SUITE_BEGIN("window");

TEST_CASE("a hang-up, a destroyed window and the end of the X server each save as closing does") {
    using Ending = std::function<void(Desktop&, Process&)>;
    for (const Ending& end :
         std::vector<Ending>{[](Desktop&, Process& game) { kill(game.id(), SIGHUP); },
                             [](Desktop& desktop, Process&) {
                                 desktop.run({"xdotool", "windowclose", desktop.window()});
                             },
                             [](Desktop& desktop, Process&) { desktop.end_server(); }}) {
        Desktop desktop;
        const Path record = desktop.sandbox() / "race.json";
        const auto game = desktop.start_game({"play", "rally", "--record", record});
        desktop.wait_for("0:01");
        end(desktop, *game);
        CHECK(game->wait().status == 0);
        CHECK(load_replay(record).turns.size() >= 10);
    }
}

TEST_CASE("the game starts where a window manager has left its mark behind") {
    const Desktop desktop;
    leave_window_managers_mark(desktop.display());
    const auto game = desktop.start_game({"--mute"});
    desktop.wait_for("Track editor");
    CHECK(game->stop(SIGTERM).status == 0);
}

TEST_CASE("Ctrl+Z is on the key that types Z, even after the layout has changed") {
    struct Undo {
        std::string name;
        std::string key_code;
    };
    const Desktop desktop;
    const auto game = desktop.start_game({"edit"});
    for (const Undo& layout : {Undo{"de", "29"}, {"fr", "25"}, {"dvorak", "61"}, {"ru", "52"}}) {
        CAPTURE(layout.name);
        desktop.run({"xdotool", "key", "63"}); // The numpad's *.
        wait_until([&] { return mentions(desktop.screen(), "*"); });
        desktop.run({"setxkbmap", layout.name});
        desktop.run({"xdotool", "keydown", "37", "key", layout.key_code, "keyup", "37"});
        wait_until([&] { return !mentions(desktop.screen(), "*"); });
    }
    CHECK(game->stop(SIGTERM).status == 0);
}

TEST_CASE("a French keyboard is told to drive with ZQSD") {
    const Desktop desktop;
    desktop.run({"setxkbmap", "fr"});
    const auto game = desktop.start_game({"play", "rally"});
    desktop.wait_for("ZQSD");
    CHECK_FALSE(mentions(desktop.screen(), "WASD"));
}

TEST_SUITE_END();

} // namespace rally86
