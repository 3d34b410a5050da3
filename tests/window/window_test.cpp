#include "files/replay_file.hpp"
#include "support/desktop.hpp"
#include "support/maps.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <linux/joystick.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace rally86 {

using namespace std::chrono_literals;

namespace {

constexpr auto countdown = 2250ms;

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
    void tap(std::uint8_t button) const {
        send({0, 1, JS_EVENT_BUTTON, button});
        send({0, 0, JS_EVENT_BUTTON, button});
    }

private:
    void send(js_event event) const {
        REQUIRE(write(pipe_, &event, sizeof event) == sizeof event);
        std::this_thread::sleep_for(150ms);
    }

    Path path_;
    int pipe_ = -1;
};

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
        // By key code: W, D, Up and Left; then Q and Enter; then S, A, Down and Right.
        desktop.run({"xdotool", "keydown", "25", "40", "111", "113"});
        std::this_thread::sleep_for(countdown + 1s);
        desktop.run({"xdotool", "key", "24", "36", "sleep", "0.4", "keyup", "25", "40", "111",
                     "113", "keydown", "39", "38", "116", "114", "sleep", "0.7"});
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
    pressed_second->push(0, -1);
    pressed_second->push(1, -1);
    std::this_thread::sleep_for(countdown + 500ms);
    pressed_first.tap(2);
    std::this_thread::sleep_for(300ms);

    pressed_second.reset();
    std::this_thread::sleep_for(500ms);
    pressed_first.push(7, 0);
    pressed_second.emplace(folder / "js0");
    pressed_second->tap(0); // "Continue", in the pause that the unplugging has caused.
    pressed_first.push(6, 1);
    pressed_second->push(7, 1);
    std::this_thread::sleep_for(countdown + 700ms);

    const Replay replay = recording_of(*game, record);
    CHECK(has_turn(replay, "U", "LU"));
    CHECK(has_turn(replay, "R", "D"));
    CHECK(boosts(replay, Seat::first));
    CHECK_FALSE(boosts(replay, Seat::second));
}

TEST_CASE("the window opens at the largest whole scale, and goes fullscreen and back") {
    const Desktop desktop;
    const auto game = desktop.start_game({"--mute"});
    const auto wait_for_size = [&](std::string_view size) {
        wait_until([&] {
            return mentions(
                Process{{"xdotool", "getwindowgeometry", desktop.window()}, desktop.environment()}
                    .wait()
                    .out,
                size);
        });
    };
    wait_for_size("936x600");
    desktop.run({"xdotool", "key", "F11"});
    wait_for_size("1280x720");
    desktop.run({"xdotool", "windowfocus", "--sync", desktop.window(), "sleep", "0.5", "key",
                 "alt+Return"});
    wait_for_size("936x600");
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
