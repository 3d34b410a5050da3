#include "games/racing/storage/archive.hpp"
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

TEST_CASE("real programs play a cup over a lossy link while guests leave, join and watch") {
    const Desktop hosts;
    const Desktop leavers;
    const Desktop joiners;
    const Desktop watchers;
    hosts.sandbox().write("config/rally86/setup.json", R"({"cup": {"speed": 9, "rules": "party",
        "cup": {"races": 3, "kinds": ["keepaway", "knockout"]}}})");
    const Port port = free_port();
    const BadLink link{port, std::chrono::milliseconds{80}, 5};
    const std::string address = "127.0.0.1:" + std::to_string(link.port());
    const auto press = [](const Desktop& desktop, std::vector<std::string> keys) {
        keys.insert(keys.begin(), {"xdotool", "key", "--delay", "60"});
        desktop.run(keys);
    };
    // The question takes no key until the keys have been quiet for half a second.
    const auto let_in = [&] {
        hosts.wait_for("Let in");
        std::this_thread::sleep_for(std::chrono::seconds{1});
        press(hosts, {"Return"});
    };
    const auto finish_race = [&] {
        wait_until([&] { return mentions(hosts.screen(), "1  Standings"); },
                   std::chrono::minutes{3});
        press(hosts, {"Return"});
    };

    const auto host = hosts.start_game(
        {"host", "rally", "--listen", "127.0.0.1", "--port", std::to_string(port), "--p1", "hard"});
    const auto leaver = leavers.start_game({"join", address, "--p1", "1"});
    let_in();
    press(hosts,
          {"Down", "Down", "Down", "Down", "Down", "Right", "Right", "Up", "Up", "Up", "Up", "Up"});
    leavers.wait_for("3 races");
    press(hosts, {"Return"});
    const auto watcher = watchers.start_game({"join", address, "--watch"});
    hosts.wait_for("Asking to watch");
    press(hosts, {"Tab"});
    finish_race();

    leavers.wait_for("Ready for another");
    press(leavers, {"Escape", "Down", "Return"});
    hosts.wait_for("gone");
    CHECK(leaver->stop(SIGTERM).status == 0);
    const auto joiner = joiners.start_game({"join", address, "--p1", "2"});
    let_in();
    for (int race = 2; race <= 3; ++race) {
        joiners.wait_for("Hedgehog");
        hosts.wait_for("Hedgehog");
        press(hosts, {"Return"});
        finish_race();
    }

    for (const Desktop* desktop : {&joiners, &watchers}) {
        desktop->wait_for("Back to the lobby");
        press(*desktop, {"Return"});
    }
    for (const Desktop* desktop : {&hosts, &joiners, &watchers}) {
        desktop->wait_for("takes the cup");
        CHECK(mentions(desktop->screen(), "gone"));
    }
    const auto last_replay = [](const Desktop& desktop) {
        Store store{desktop.sandbox().folders()};
        return contents_of(stored_replays(store).at(0).path);
    };
    CHECK(last_replay(watchers) == last_replay(hosts));
    CHECK(last_replay(joiners) == last_replay(hosts));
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

TEST_CASE("a guest's keys drive its car in the host's race, and it is told when the host closes") {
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
    guests.wait_for("game has closed");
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
