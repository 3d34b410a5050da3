#include "files/replay_file.hpp"
#include "support/desktop.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <linux/joystick.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace rally86 {

namespace {

/// A gamepad of fake_gamepads.cpp, plugged in while this lives.
class FakeGamepad {
public:
    explicit FakeGamepad(Path path) : path_(std::move(path)) {
        mkfifo(path_.c_str(), S_IRWXU);
        wait_until([this] {
            return (pipe_ = open(path_.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC)) >= 0;
        });
    }
    FakeGamepad(const FakeGamepad&) = delete;
    FakeGamepad& operator=(const FakeGamepad&) = delete;
    ~FakeGamepad() {
        unlink(path_.c_str());
        close(pipe_);
    }

    /// Axes 0 and 1 are the left stick, 2 a trigger, and 6 and 7 the D-pad.
    void push(std::uint8_t axis, int sign) const {
        send({0, static_cast<std::int16_t>(32767 * sign), JS_EVENT_AXIS, axis});
    }
    void press(std::uint8_t button) const { send({0, 1, JS_EVENT_BUTTON, button}); }
    void release(std::uint8_t button) const { send({0, 0, JS_EVENT_BUTTON, button}); }

private:
    void send(js_event event) const { REQUIRE(write(pipe_, &event, sizeof event) == sizeof event); }

    Path path_;
    int pipe_ = -1;
};

/// The seconds on the race's clock, which is in the top row.
int race_clock(const Desktop& desktop) {
    const std::string screen = desktop.screen();
    const std::size_t colon = screen.find(':');
    REQUIRE_MESSAGE(colon < screen.find('\n'), screen);
    return 60 * std::stoi(screen.substr(colon - 1, 1)) + std::stoi(screen.substr(colon + 1, 2));
}

/// Lets the race run for a whole second of its own time, however slow the machine is.
void race_on(const Desktop& desktop) {
    const int end = race_clock(desktop) + 2;
    wait_until([&] { return race_clock(desktop) >= end; });
}

/// Closes the game as SIGTERM does, and reads what it recorded.
Replay recording_of(Process& game, const Path& path) {
    const Outcome outcome = game.stop(SIGTERM);
    CHECK(outcome.errors == "");
    REQUIRE(outcome.status == 0);
    return load_replay(path);
}

bool has_turn(const Replay& replay, std::string_view first, std::string_view second) {
    return contains(replay.turns, PerSeat<Pad>{{pad(first), pad(second)}});
}

bool boosts(const Replay& replay, Seat seat) {
    return std::ranges::any_of(replay.turns,
                               [seat](const PerSeat<Pad>& turn) { return turn[seat].fifth; });
}

} // namespace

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
        CHECK(boosts(replay, Seat::first));
        CHECK(boosts(replay, Seat::second));
    }
}

TEST_CASE("two gamepads take seats as they are pressed, and one comes back after being unplugged") {
    const Desktop desktop;
    const Path folder = desktop.sandbox() / "gamepads";
    const Path record = desktop.sandbox() / "race.json";
    std::filesystem::create_directory(folder);
    const auto game =
        desktop.start_game({"play", "rally", "--seed", "2", "--speed", "1", "--record", record},
                           {{"LD_PRELOAD", RALLY86_FAKE_GAMEPADS},
                            {"FAKE_GAMEPADS", folder},
                            {"ASAN_OPTIONS", "verify_asan_link_order=0"}});
    std::optional<FakeGamepad> pressed_second{folder / "js0"};
    const FakeGamepad pressed_first{folder / "js1"};
    pressed_second->push(2, -1); // A trigger at rest is not a press.
    pressed_first.push(7, -1);
    race_on(desktop);
    pressed_first.press(2);
    pressed_second->push(0, -1);
    pressed_second->push(1, -1);
    race_on(desktop);
    pressed_first.release(2);
    race_on(desktop);

    pressed_first.push(7, 0);
    pressed_second.reset();
    wait_until([&] { return mentions(desktop.screen(), "Paused"); });
    pressed_second.emplace(folder / "js0");
    pressed_second->press(0); // "Continue".
    wait_until([&] { return !mentions(desktop.screen(), "Paused"); });
    pressed_second->release(0);
    pressed_first.push(6, 1);
    pressed_second->push(7, 1);
    race_on(desktop);

    const Replay replay = recording_of(*game, record);
    CHECK(has_turn(replay, "U", "LU"));
    CHECK(has_turn(replay, "R", "D"));
    CHECK(boosts(replay, Seat::first));
    CHECK_FALSE(boosts(replay, Seat::second));
}

TEST_CASE("the window opens centred at the largest whole scale, and goes fullscreen and back") {
    const Desktop desktop;
    const auto game = desktop.start_game({"--mute"});
    const auto wait_for = [&](std::string_view geometry) {
        wait_until([&] {
            return mentions(Process{{"xdotool", "getwindowgeometry", "--shell", desktop.window()},
                                    desktop.environment()}
                                .wait()
                                .out,
                            geometry);
        });
    };
    constexpr std::string_view windowed = "X=172\nY=60\nWIDTH=936\nHEIGHT=600";
    wait_for(windowed);
    desktop.run({"xdotool", "key", "F11"});
    wait_for("WIDTH=1280\nHEIGHT=720");
    desktop.focus();
    desktop.run({"xdotool", "key", "alt+Return"});
    wait_for(windowed);
    CHECK(game->stop(SIGINT).status == 0);
    CHECK_FALSE(
        mentions(contents_of(desktop.sandbox().folders().config / "settings.json"), "muted"));
}

TEST_CASE("with no sound device the game is silent, and says nothing of it") {
    const Desktop desktop;
    const Path record = desktop.sandbox() / "race.json";
    const auto game = desktop.start_game(
        {"play", "rally", "--p1", "hard", "--goal", "1", "--speed", "9", "--record", record},
        {{"ALSOFT_DRIVERS", "none"}});
    wait_until([&] { return exists(record); });
    CHECK(recording_of(*game, record).outcome().winner() == Seat::first);
}

TEST_SUITE_END();

} // namespace rally86
