#include "platform/backup_ticker.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

namespace rally86 {

TEST_SUITE_BEGIN("window");

TEST_CASE("the game ticks while a call holds up the main thread, and at no other time") {
    std::atomic<int> ticks = 0;
    BackupTicker backup{[&ticks] { ++ticks; }};
    backup.set_wanted(true);
    CHECK(backup.during([&ticks] {
        wait_until([&ticks] { return ticks >= 10; });
        return true;
    }));
    const int during_the_call = ticks;
    std::this_thread::sleep_for(std::chrono::milliseconds{100});
    CHECK(ticks == during_the_call);
}

TEST_SUITE_END();

} // namespace rally86
