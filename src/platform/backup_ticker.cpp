#include "platform/backup_ticker.hpp"

namespace rally86 {

void BackupTicker::set_wanted(bool wanted) {
    if (wanted_.exchange(wanted) == wanted) {
        return;
    }
    if (wanted) {
        thread_ = std::thread{[this] { run(); }};
    } else {
        thread_.join();
    }
}

bool BackupTicker::during(const std::function<bool()>& call) {
    set_call_began(std::chrono::steady_clock::now());
    const bool result = call();
    set_call_began(std::nullopt);
    return result;
}

void BackupTicker::set_call_began(std::optional<Time> time) {
    const std::scoped_lock lock{mutex_};
    call_began_ = time;
}

void BackupTicker::run() {
    using namespace std::chrono_literals;
    // A visible window's frame takes less, even on a 30 Hz screen.
    constexpr auto longest_usual_call = 40ms;
    while (wanted_) {
        std::this_thread::sleep_for(8ms);
        const std::scoped_lock lock{mutex_};
        if (call_began_ && std::chrono::steady_clock::now() - *call_began_ > longest_usual_call) {
            tick_();
        }
    }
}

} // namespace rally86
