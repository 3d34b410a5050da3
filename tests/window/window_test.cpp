#include "race/session/replaying.hpp"
#include "window/watching.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace rally86 {

TEST_SUITE_BEGIN("window");

TEST_CASE("both players drive at once, by the place of their keys, on any layout") {
    for (const std::string layout : {"us", "ru", "fr"}) {
        CAPTURE(layout);
        const Desktop desktop;
        desktop.run({"setxkbmap", layout});
        const Path record = desktop.sandbox() / "race.json";
        const auto game = desktop.start_game(
            {"play", "rally", "--seed", "2", "--speed", "1", "--record", record});
        race_on(desktop);
        // By key code: taps of Q and Enter; then W, D, Up and Left; then S, A, Down and Right.
        desktop.run({"xdotool", "key", "24", "36", "keydown", "25", "40", "111", "113"});
        race_on(desktop);
        desktop.run(
            {"xdotool", "keyup", "25", "40", "111", "113", "keydown", "39", "38", "116", "114"});
        race_on(desktop);
        const Replay replay = recording_of(*game, record);
        CHECK(has_turn(replay, "RU", "LU"));
        CHECK(has_turn(replay, "LD", "RD"));
        CHECK(boosts(replay, CarId::first));
        CHECK(boosts(replay, CarId::second));
    }
}

TEST_CASE("with no sound device the game is silent, and says nothing of it") {
    const Desktop desktop;
    const Path record = desktop.sandbox() / "race.json";
    const auto game = desktop.start_game(
        {"play", "rally", "--p1", "hard", "--goal", "1", "--speed", "9", "--record", record},
        {{"ALSOFT_DRIVERS", "none"}});
    wait_until([&] { return exists(record); });
    CHECK(outcome_of(recording_of(*game, record)).winner() == CarId::first);
}

TEST_CASE("a map goes from one copy of the editor to another through the system's clipboard") {
    const Desktop desktop;
    const auto source = desktop.start_game({"edit", "oval"});
    desktop.run({"xdotool", "key", "ctrl+c"});
    desktop.wait_for("Copied");
    desktop.run({"xdotool", "windowunmap", "--sync", desktop.window()});
    const auto target = desktop.start_game({"edit"});
    desktop.run({"xdotool", "key", "ctrl+v"});
    desktop.wait_for("lap 112");
    CHECK(mentions(desktop.screen(), "Select 78×28"));
}

TEST_SUITE_END();

} // namespace rally86
