#include "loopback/bad_link.hpp"
#include "race/session/replaying.hpp"
#include "window/watching.hpp"

namespace rally86 {

TEST_SUITE_BEGIN("loopback");

TEST_CASE("three real programs race on loopback, and record the same replay") {
    const Desktop desktop;
    const Sandbox& home = desktop.sandbox();
    const std::string port = std::to_string(free_port());
    const auto host = desktop.start_game({"host",     "track",
                                          "--listen", "127.0.0.1",
                                          "--port",   port,
                                          "--guests", "2",
                                          "--track",  "old-town",
                                          "--rules",  "party",
                                          "--goal",   "1",
                                          "--speed",  "8",
                                          "--seed",   "7",
                                          "--p1",     "hard",
                                          "--p4",     "5",
                                          "--scale",  "1",
                                          "--record", home / "host.json"});
    const auto join = [&](const std::string& driver) {
        return Process{{RALLY86_PROGRAM, "join", "127.0.0.1:" + port, "--p1", driver, "--scale",
                        "1", "--record", home / (driver + ".json")},
                       desktop.environment()};
    };
    Process first = join("normal");
    Process second = join("8");
    wait_until([&] {
        return exists(home / "host.json") && exists(home / "normal.json") &&
               exists(home / "8.json");
    });

    const Replay replay = recording_of(*host, home / "host.json");
    CHECK(replay.setup.cars == 4);
    CHECK(replay.setup.seed == 7);
    CHECK(outcome_of(replay).over());
    CHECK(replay_text(recording_of(first, home / "normal.json")) == replay_text(replay));
    CHECK(replay_text(recording_of(second, home / "8.json")) == replay_text(replay));
}

TEST_CASE("two real programs race through 200 ms, 5% lost and a limit of 1,280 bytes") {
    const Desktop desktop;
    const Sandbox& home = desktop.sandbox();
    const Port port = free_port();
    const BadLink link{port, std::chrono::milliseconds{200}, 5};
    const auto host = desktop.start_game({"host",     "track",
                                          "--listen", "127.0.0.1",
                                          "--port",   std::to_string(port),
                                          "--guests", "1",
                                          "--track",  "old-town",
                                          "--goal",   "1",
                                          "--speed",  "8",
                                          "--p1",     "hard",
                                          "--scale",  "1",
                                          "--record", home / "host.json"});
    Process guest{{RALLY86_PROGRAM, "join", "127.0.0.1:" + std::to_string(link.port()), "--p1",
                   "normal", "--scale", "1", "--record", home / "guest.json"},
                  desktop.environment()};
    wait_until([&] { return exists(home / "host.json") && exists(home / "guest.json"); });

    const Replay replay = recording_of(*host, home / "host.json");
    CHECK(outcome_of(replay).over());
    CHECK(replay.stand_ins == StandIns{});
    CHECK(replay_text(recording_of(guest, home / "guest.json")) == replay_text(replay));
}

TEST_CASE("a real guest at 600 ms is told that its line is too slow") {
    const Desktop hosts;
    const Desktop guests;
    const Port port = free_port();
    const BadLink link{port, std::chrono::milliseconds{600}, 0};
    const auto host = hosts.start_game({"host", "rally", "--listen", "127.0.0.1", "--port",
                                        std::to_string(port), "--guests", "1"});
    const auto guest = guests.start_game({"join", "127.0.0.1:" + std::to_string(link.port())});
    guests.wait_for("too slow");
    CHECK(guest->stop(SIGTERM).status == 1);
}

TEST_CASE("a guest's keys drive its car in the host's race, and it is told when the host leaves") {
    const Desktop hosts;
    const Desktop guests;
    const std::string port = std::to_string(free_port());
    const Path record = hosts.sandbox() / "race.json";
    const auto host = hosts.start_game({"host", "rally", "--listen", "127.0.0.1", "--port", port,
                                        "--guests", "1", "--speed", "1", "--record", record});
    const auto guest = guests.start_game({"join", "127.0.0.1:" + port});
    guests.wait_for("0:01");
    guests.run({"xdotool", "keydown", "Up", "Left"});
    race_on(guests);
    CHECK(has_turn(recording_of(*host, record), "", "LU"));
    guests.wait_for("The host has left");
    CHECK(guest->stop(SIGTERM).status == 0);
}

TEST_CASE("a port that is taken is reported before any window opens") {
    const LoopbackSocket taken;
    const Outcome outcome = run_program(Sandbox{}, {"host", "rally", "--listen", "127.0.0.1",
                                                    "--port", std::to_string(taken.port())});
    CHECK(outcome.status == 1);
    CHECK(mentions(outcome.errors, "Cannot open port"));
}

TEST_SUITE_END();

} // namespace rally86
