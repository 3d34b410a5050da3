#include "files/json.hpp"
#include "files/store/records.hpp"
#include "support/session.hpp"

#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace rally86 {

namespace {

pid_t in_another_process(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    REQUIRE(child > 0);
    return child;
}

/// While it lives, no file can grow, as on a full disk.
class NoRoom {
public:
    NoRoom() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit none{0, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    NoRoom(const NoRoom&) = delete;
    NoRoom& operator=(const NoRoom&) = delete;
    ~NoRoom() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        static_cast<void>(std::signal(SIGXFSZ, handler_));
    }

private:
    void (*handler_)(int);
    rlimit usual_{};
};

} // namespace

TEST_SUITE_BEGIN("faults");

TEST_CASE("killed 200 times while it saves, the game leaves each file whole") {
    Session session;
    session.choose("More games");
    session.choose("Valves");
    session.press({Key::f2, Key::m});
    const Folders folders = session.sandbox().folders();
    add_record(session.context().store, {"a"}, {"A", 1});

    Random random{1};
    for (int round = 0; round < 200; ++round) {
        const pid_t child = in_another_process([&] {
            for (int value = 0;; ++value) {
                session.send(
                    {KeySignal{Key::f2, value % 2 == 0}, KeySignal{Key::m, value % 2 == 0}});
                add_record(session.context().store, {"a"}, {"B", value});
            }
        });
        std::this_thread::sleep_for(std::chrono::microseconds{random.within({1000, 20'000})});
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        REQUIRE(parse_json(contents_of(folders.config / "settings.json")).contains("muted"));
        REQUIRE(parse_json(contents_of(folders.saves() / "valves.json")).contains("game"));
        REQUIRE(parse_json(contents_of(folders.data / "records.json")).contains("tables"));
    }
}

TEST_CASE("two copies at once lose no record") {
    const Sandbox home;
    constexpr int each = 40;
    const auto copy = [&](const std::string& name) {
        return in_another_process([&] {
            Store store{home.folders()};
            for (int number = 0; number < each; ++number) {
                add_record(store, {std::to_string(number)}, {name, 1});
            }
        });
    };
    for (const pid_t child : {copy("A"), copy("B")}) {
        waitpid(child, nullptr, 0);
    }
    Store store{home.folders()};
    const std::vector<StoredTable> tables = load_all_records(store);
    CHECK(std::ranges::count_if(
              tables, [](const StoredTable& table) { return table.records.size() == 2; }) == each);
}

TEST_CASE("with no room on the disk, the game says so, keeps the old file and plays on") {
    Session session;
    session.press(Key::f11);
    const Path settings = session.sandbox().folders().config / "settings.json";
    const std::string before = contents_of(settings);
    std::string screen;
    {
        const NoRoom full;
        session.press(Key::f11);
        screen = session.screen();
        session.press({Key::enter, Key::enter});
    }
    CHECK(mentions(screen, "Cannot save"));
    CHECK(contents_of(settings) == before);
    session.wait_for("0:02");
}

TEST_SUITE_END();

} // namespace rally86
