#include "files/json.hpp"
#include "files/saving.hpp"
#include "files/store/records.hpp"
#include "games/racing/mods/install.hpp"
#include "support/session.hpp"
#include "support/tours.hpp"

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

TEST_CASE("killed 200 times while it updates a pack, the game leaves the old one or the new") {
    Session session;
    Context& context = session.context();
    const Path folder = write_files(session.sandbox(), "data/rally86/tracks/tour", tour_files("1"));
    context.tracks.refresh();
    FileContents second = tour_files("2");
    second["extra/loop.json"] = ring_text("Loop");
    const std::array versions{
        read_mod(session.sandbox().write("1.zip", zipped(tour_files("1"))), context),
        read_mod(session.sandbox().write("2.zip", zipped(second)), context)};
    const Destination destination = destination_of(versions.back(), context);

    Random random{1};
    for (int round = 0; round < 200; ++round) {
        const pid_t child = in_another_process([&] {
            for (std::size_t count = 0;; ++count) {
                install_mod(versions.at(count % 2), destination, context);
            }
        });
        std::this_thread::sleep_for(std::chrono::microseconds{random.within({1000, 20'000})});
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        clear_abandoned_files(session.sandbox().folders().data); // As the next start does.
        const FileContents left = files_below(folder);
        REQUIRE((left == tour_files("1") || left == second));
        REQUIRE(files_below(folder.parent_path()).size() == left.size());
        std::filesystem::remove_all(session.sandbox().folders().backups());
    }
}

TEST_CASE("a pack that a kill has left set aside goes back, unless the new one is in place") {
    const Sandbox home;
    const pid_t dead = in_another_process([] {});
    waitpid(dead, nullptr, 0);
    const std::string temporary = fmt::format("tracks/.rally86-{}.tmp", dead);
    write_files(home, temporary + "/old/tour", tour_files("1"));
    write_files(home, temporary + "/new", tour_files("2"));
    clear_abandoned_files(home.root());
    CHECK(files_below(home / "tracks/tour") == tour_files("1"));

    write_files(home, temporary + "/old/tour", tour_files("0"));
    clear_abandoned_files(home.root());
    CHECK(files_below(home / "tracks/tour") == tour_files("1"));
    CHECK(!file_exists(home / temporary));
}

TEST_CASE("with no room on the disk, an update fails and leaves the old pack") {
    Session session;
    Context& context = session.context();
    write_files(session.sandbox(), "data/rally86/tracks/tour", tour_files("1"));
    context.tracks.refresh();
    const Mod update = read_mod(session.sandbox().write("2.zip", zipped(tour_files("2"))), context);
    const FileContents before = files_below(session.sandbox().root());
    std::string failure;
    {
        const NoRoom full;
        failure =
            failure_of([&] { install_mod(update, destination_of(update, context), context); });
    }
    CHECK(mentions(failure, "Cannot save"));
    CHECK(files_below(session.sandbox().root()) == before);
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
