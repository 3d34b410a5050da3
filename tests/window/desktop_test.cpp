#include "files/formats/replay_file.hpp"
#include "support/desktop.hpp"
#include "support/maps.hpp"
#include "support/x11_screen.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace rally86 {

namespace {

void wait_for_place(const Desktop& desktop, Rect place) {
    const std::string geometry = fmt::format("X={}\nY={}\nWIDTH={}\nHEIGHT={}\n", place.x, place.y,
                                             place.width, place.height);
    wait_until([&] {
        return mentions(Process{{"xdotool", "getwindowgeometry", "--shell", desktop.window()},
                                desktop.environment()}
                            .wait()
                            .out,
                        geometry);
    });
}

} // namespace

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
    const auto stars = [&] { return std::ranges::count(desktop.screen(), '*'); };
    desktop.wait_for("No name yet");
    const auto in_the_bar = stars();
    for (const Undo& layout :
         {Undo{"de", "29"}, {"fr", "25"}, {"us(dvorak)", "61"}, {"ru", "52"}}) {
        CAPTURE(layout.name);
        desktop.run({"xdotool", "key", "63"}); // The numpad's *.
        wait_until([&] { return stars() == in_the_bar + 1; });
        desktop.run({"setxkbmap", layout.name});
        desktop.run({"xdotool", "keydown", "37", "key", layout.key_code, "keyup", "37"});
        wait_until([&] { return stars() == in_the_bar; });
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

TEST_CASE("the window opens centred at the largest whole scale, and full screen fills the height") {
    const Desktop desktop;
    const auto game = desktop.start_game({"--mute"});
    constexpr Rect windowed{172, 60, 936, 600};
    wait_for_place(desktop, windowed);
    desktop.run({"xdotool", "key", "9", "F11"}); // The options have a bar along each edge.
    wait_until([&] { return drawn_area(desktop.display()) == Rect{78, 0, 1123, 720}; });
    desktop.focus();
    desktop.run({"xdotool", "key", "Down", "Down", "Down", "Down", "Right"});
    wait_until([&] { return drawn_area(desktop.display()) == windowed; });
    desktop.run({"xdotool", "key", "alt+Return"});
    wait_for_place(desktop, windowed);
    CHECK(game->stop(SIGINT).status == 0);
    const Path config = desktop.sandbox().folders().config;
    CHECK_FALSE(mentions(contents_of(config / "settings.json"), "muted"));
    CHECK_FALSE(exists(config / "window.json"));
}

TEST_CASE("the window comes back where it was left, but never off the desktop") {
    const Desktop desktop;
    auto game = desktop.start_game({"--mute"});
    const auto leave_at = [&](const std::string& x, const std::string& y) {
        desktop.run({"xdotool", "windowmove", "--sync", desktop.window(), x, y});
        CHECK(game->stop(SIGTERM).status == 0);
        game = desktop.start_game({"--mute"});
    };
    desktop.run({"xdotool", "windowsize", "--sync", desktop.window(), "700", "500"});
    leave_at("30", "140");
    wait_for_place(desktop, {30, 140, 700, 500});
    leave_at("1000", "400");
    wait_for_place(desktop, {580, 220, 700, 500});
}

TEST_CASE("the window opens on the primary monitor, wherever that is") {
    const Desktop desktop;
    add_primary_monitor(desktop.display(), {640, 200, 640, 480});
    const Process game{{RALLY86_PROGRAM, "--mute"}, desktop.environment()};
    wait_for_place(desktop, {726, 290, 468, 300});
    CHECK_FALSE(exists(desktop.sandbox().folders().config / "window.json"));
}

TEST_CASE("full screen fills the monitor that holds the window, in the next run too") {
    constexpr Rect laptop{0, 0, 560, 400};
    constexpr Rect television{560, 120, 720, 540};
    const Desktop desktop;
    add_primary_monitor(desktop.display(), laptop);
    add_monitor(desktop.display(), television);
    auto game = desktop.start_game({"--mute"});
    const auto press_f11 = [&] {
        desktop.focus();
        desktop.run({"xdotool", "key", "F11"});
    };

    press_f11();
    wait_for_place(desktop, laptop);
    press_f11();
    wait_for_place(desktop, {46, 50, 468, 300});

    // A strip of it stays on the laptop.
    desktop.run({"xdotool", "windowmove", "--sync", desktop.window(), "500", "200"});
    press_f11();
    wait_for_place(desktop, television);
    press_f11();
    wait_for_place(desktop, {560, 200, 468, 300});
    press_f11();
    wait_for_place(desktop, television);

    CHECK(game->stop(SIGTERM).status == 0);
    game = desktop.start_game({"--mute"});
    wait_for_place(desktop, television);
}

TEST_CASE("the pointer hides when the mouse is left alone, and comes back when it moves") {
    const Desktop desktop;
    const auto game = desktop.start_game({"play", "rally"});
    desktop.run({"xdotool", "mousemove", "600", "300"});
    wait_until([&] { return !pointer_is_visible(desktop.display()); });
    desktop.run({"xdotool", "mousemove", "620", "300"});
    CHECK_NOTHROW(wait_until([&] { return pointer_is_visible(desktop.display()); }));
}

TEST_SUITE_END();

} // namespace rally86
